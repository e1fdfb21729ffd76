#include "durak/coach/reasons.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "durak/coach/contrast.hpp"
#include "durak/coach/facts.hpp"
#include "durak/coach/plain_line.hpp"
#include "durak/notation/print.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"
#include "durak/study/line.hpp"
#include "messages/reasons.hpp"
#include "text/numbers.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::uint64_t kProvedLineNodes = 200'000, kExampleLineNodes = 20'000;

std::vector<Turn> turns_of(GameState layout, const std::vector<Move>& steps, const std::vector<Move>& line) {
  std::vector<Turn> turns;
  turns.reserve(steps.size() + line.size());
  for (const Move& step : steps) layout.play(turns.emplace_back(Turn{0, step}));
  for (const Move& move : line) layout.play(turns.emplace_back(Turn{layout.player_of(move.verb), move}));
  return turns;
}

Reason proved_reason(const Choice& choice, const Verdict& verdict, Budget& budget) {
  const GameState layout(choice.view());
  const std::array games{layout.with_own(choice.steps), layout.with_own(verdict.better)};
  const std::array scores{verdict.score, verdict.best_score};
  std::array<std::vector<Move>, 2> lines;
  std::vector<WantedLine> wanted;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const Duel duel = games.at(index).duel().value();
    Scores result{};
    result.fill(1 - scores.at(index));
    result[0] = scores.at(index);
    wanted.push_back({duel.position, duel.winner_of(result), &lines.at(index)});
  }
  with_allowance(budget, kProvedLineNodes, [&](Budget& part) {
    Solver solver(solver_bytes(budget));
    find_lines(solver, wanted, layout.rules.plain(), part);
  });
  const auto& loss = verdict.best_score < 1 ? msg::reason_loses_draw
                     : verdict.score > 0    ? msg::reason_only_draws
                                            : msg::reason_loses_win;
  const auto& gain = verdict.best_score < 1 ? msg::reason_better_draws : msg::reason_better_wins;
  return {"proved",
          msg::reason_sentences(loss(plain_line(games[0], lines[0])),
                                gain(shown(verdict.better, layout.taking), plain_line(games[1], lines[1]))),
          Reason::Numbers{verdict.score, verdict.best_score, verdict.lost()},
          Reason::Example{layout, turns_of(layout, choice.steps, lines[0]),
                          turns_of(layout, verdict.better, lines[1])}};
}

// Best play with open cards after the played move, if that is proved to lose where the better one does not.
std::optional<std::vector<Move>> refutation_in(const GameState& layout, const Choice& choice,
                                               const Verdict& verdict, Budget& budget) {
  const std::optional<Duel> played = layout.with_own(choice.steps).duel(),
                            better = layout.with_own(verdict.better).duel();
  if (!played || !better || !has_few_layouts(layout, layout.stock.size())) return std::nullopt;
  return with_allowance(budget, kExampleLineNodes, [&](Budget& part) -> std::optional<std::vector<Move>> {
    Solver solver(solver_bytes(budget));
    const Winner winner = solver.solve(played->position, played->rules, part);
    const std::optional<Scores> worse = played->scores_of(winner),
                                kept = better->scores_of(solver.solve(better->position, better->rules, part));
    if (!worse || !kept || worse->front() >= kept->front()) return std::nullopt;
    Line line = play_out(solver, played->position, played->rules, winner, part);
    return line.complete ? std::optional(std::move(line.moves)) : std::nullopt;
  });
}

// A made-up layout that shows the loss, and how the game goes on in it.
std::pair<Message, Reason::Example> example_in(const Contrast::Sample& sample, const Choice& choice,
                                               const Verdict& verdict, Budget& budget) {
  const GameState& layout = sample.layout;
  const CardSet hand = layout.hands.at(layout.after(0));
  if (const std::optional<std::vector<Move>> line = refutation_in(layout, choice, verdict, budget)) {
    return {msg::reason_example_proved(shown(hand), plain_line(layout.with_own(choice.steps), *line)),
            {layout, turns_of(layout, choice.steps, *line), sample.better.line}};
  }
  const Message moves =
      msg::reason_two_lines(rounds_told(layout, sample.played.line), rounds_told(layout, sample.better.line));
  const bool supposes = layout.two_left() && !choice.view().knows_all();
  return {supposes ? msg::reason_example_against(shown(hand), moves) : msg::reason_example(moves),
          {layout, sample.played.line, sample.better.line}};
}

Reason card_reason(const Contrast& contrast, const Contrast::DecidingCard& found, const Choice& choice,
                   const Verdict& verdict, const Names& names, Budget& budget) {
  const Argument card = shown(found.card);
  const Message place = !found.holder   ? msg::reason_card_in_stock(card)
                        : names.empty() ? msg::reason_card_held(card)
                                        : msg::reason_card_held_by(card, names[*found.holder]);
  const Message text =
      msg::reason_deciding_card(place, estimated_percent(found.chance), estimated_percent(found.played),
                                estimated_percent(found.better), shown(verdict.better, choice.view().taking));
  auto [told, example] = example_in(contrast.typical(found), choice, verdict, budget);
  const double worth = std::min(found.chance * (found.better - found.played), verdict.lost());
  return {"deciding_card", msg::reason_sentences(text, told),
          Reason::Numbers{found.played, found.better, worth}, std::move(example), text};
}

}  // namespace

Explanation explanation_of(const Choice& choice, const Verdict& verdict, const Names& names, const Care& care,
                           Budget& budget) {
  if (verdict.exact) {
    const Reason proved = proved_reason(choice, verdict, budget);
    return {{proved}, proved.example.value()};
  }
  const Contrast contrast(choice, verdict.better, care, budget);
  std::vector<Reason> reasons = fact_reasons(contrast, choice, verdict);
  double worth = 0;
  for (const Reason& reason : reasons) worth += reason.numbers.value().worth;
  const std::optional<Contrast::DecidingCard> card = contrast.deciding_card();
  const Contrast::Sample& sample = contrast.typical(card);
  Reason::Example example{sample.layout, sample.played.line, sample.better.line};
  if (card) {
    if (reasons.size() > 1) reasons.pop_back();
    reasons.push_back(card_reason(contrast, *card, choice, verdict, names, budget));
    example = reasons.back().example.value();
  }
  std::stable_sort(reasons.begin(), reasons.end(), [](const Reason& a, const Reason& b) {
    return a.numbers.value().worth > b.numbers.value().worth;
  });
  if (card || (!reasons.empty() && is_good_part(worth, verdict))) return {reasons, example};
  const Message text = reasons.empty() ? msg::reason_no_single_cause() : msg::reason_only_a_part();
  const auto [told, shown_in] = example_in(sample, choice, verdict, budget);
  reasons.push_back({"no_single_cause", msg::reason_sentences(text, told), {}, shown_in, text});
  return {reasons, shown_in};
}

void drop_made_up_examples(std::vector<Reason>& reasons) {
  for (Reason& reason : reasons) {
    if (reason.plain_text) reason = {reason.code, *reason.plain_text, reason.numbers};
  }
}

std::optional<Message> text_of(const std::vector<Reason>& reasons) {
  std::optional<Message> text;
  for (const Reason& reason : reasons) text = text ? msg::reason_sentences(*text, reason.text) : reason.text;
  return text;
}

Argument shown(const std::vector<Move>& steps, bool taking) {
  std::vector<Move> told = steps;
  std::erase_if(told, [&steps](const Move& step) { return step.verb != steps.front().verb; });
  return Argument([told, taking](Language, CardStyle style) { return to_text(told, taking, style); });
}

}  // namespace faceup::core::durak
