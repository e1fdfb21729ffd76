#include "cli/text/durak_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cli/text/columns.hpp"
#include "cli/text/score_sheet.hpp"
#include "durak/coach/plain_line.hpp"
#include "durak/notation/seat_names.hpp"
#include "durak/notation/state_text.hpp"
#include "messages/durak.hpp"
#include "messages/reasons.hpp"
#include "messages/reviews.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;
using durak::Analysis, durak::GameState, durak::Mistake, durak::Move, durak::Position, durak::Rating,
    durak::Role, durak::GameRules, durak::Winner;

std::string trump_text(durak::Trump trump, Voice voice) {
  const std::string sign = durak::to_text(trump, voice.style());
  return trump ? sign + ' ' + voice.say(name_of(*trump)) : sign;
}

std::string hand_text(const Position& position, Role role, Voice voice) {
  core::Message task = position.taking ? msg::task_takes() : msg::task_defends();
  if (role == Role::kAttacker) task = msg::task_attacks();
  if (role == position.to_move()) task = msg::task_to_move(task);
  const core::CardSet cards = position.hand(role);
  return (cards.empty() ? voice.say(msg::no_cards()) : cards_text(cards, voice.style())) + "  (" +
         voice.say(task) + ')';
}

std::string heading(const Position& position, const GameRules& rules, Voice voice) {
  std::vector<Row> rows{{voice.say(msg::label_position()), position_line(position, rules, voice.style())},
                        {voice.say(msg::label_rules()), voice.say(described(rules))},
                        {voice.say(msg::label_trump()), trump_text(position.trump, voice)},
                        {voice.say(msg::label_first_player()), hand_text(position, Role::kAttacker, voice)},
                        {voice.say(msg::label_second_player()), hand_text(position, Role::kDefender, voice)}};
  if (!position.table.empty())
    rows.push_back({voice.say(msg::label_table()), to_text(position.table, voice.style())});
  if (!position.stock.empty()) {
    rows.push_back({voice.say(msg::label_stock()),
                    to_text(position.stock, voice.style()) + "  (" + voice.say(msg::top_card_first()) + ')'});
  }
  return columns(rows) + '\n';
}

std::string verdict(Winner winner, Voice voice) {
  constexpr std::array kVerdicts{&msg::verdict_first, &msg::verdict_second, &msg::verdict_draw,
                                 &msg::verdict_unknown};
  return voice.paint(voice.say((*kVerdicts.at(static_cast<std::size_t>(winner)))()), Ink::kBold) + '\n';
}

// A result as one player sees it, best first.
enum class Fate : std::uint8_t { kWin, kDraw, kUnknown, kLoss };

Fate fate_of(Role role, Winner winner) {
  if (winner == Winner::kDraw) return Fate::kDraw;
  if (winner == Winner::kUnknown) return Fate::kUnknown;
  return winner == as_winner(role) ? Fate::kWin : Fate::kLoss;
}

Fate fate_of(durak::Seat seat, const std::optional<durak::Scores>& scores) {
  return fate_of(durak::first_role(seat), durak::first_winner(scores));
}

std::string fate_text(Fate fate, Voice voice) {
  if (fate == Fate::kWin) return voice.paint(voice.say(msg::fate_win()), Ink::kGreen);
  if (fate == Fate::kDraw) return voice.paint(voice.say(msg::fate_draw()), Ink::kYellow);
  if (fate == Fate::kLoss) return voice.paint(voice.say(msg::fate_loss()), Ink::kRed);
  return voice.say(msg::fate_unknown());
}

std::string best_text(const Analysis& analysis, const Move& best, Voice voice) {
  const auto* phrase = analysis.complete ? &msg::best_move : &msg::best_move_so_far;
  if (fate_of(analysis.position.to_move(), analysis.winner) == Fate::kLoss) phrase = &msg::best_move_loses;
  return voice.line((*phrase)(shown(best, analysis.position.taking)));
}

std::string ratings_text(const std::vector<Rating>& ratings, const Analysis& analysis, const GameRules& rules,
                         Voice voice) {
  const Role mover = analysis.position.to_move();
  std::vector<Row> rows;
  for (const Fate fate : {Fate::kWin, Fate::kDraw, Fate::kUnknown, Fate::kLoss}) {
    for (std::size_t index = 0; index < ratings.size(); ++index) {
      const Move& move = ratings[index].move;
      if (fate_of(mover, ratings[index].winner) != fate) continue;
      rows.push_back({to_text(move, analysis.position.taking, voice.style()), fate_text(fate, voice)});
      if (index >= analysis.refutations.size()) continue;
      if (const auto& refutation = analysis.refutations[index]) {
        rows.back().back() +=
            ": " + voice.say(plain_line(GameState(analysis.position, rules).with(move), *refutation));
      }
    }
  }
  return '\n' + voice.line(mover == Role::kAttacker ? msg::title_first_moves() : msg::title_second_moves()) +
         columns(rows, "  ");
}

std::string line_text(const Analysis& analysis, const std::vector<Move>& line, const GameRules& rules,
                      Voice voice) {
  ScoreSheet sheet({analysis.position, rules}, voice);
  std::vector<Position> passed;
  for (const Move& move : line) {
    passed.push_back(sheet.game().position());
    sheet.add({&move, 1});
  }
  const bool repeats = std::find(passed.begin(), passed.end(), sheet.game().position()) != passed.end();
  return '\n' + voice.line(msg::title_best_play()) + sheet.text() +
         voice.line(sheet.ending().value_or(repeats ? msg::ending_repeats() : msg::ending_unknown()));
}

std::string mistake_text(const Mistake& mistake, const durak::Entry& move, const GameState& game,
                         Voice voice) {
  const bool taking = game.taking;
  std::vector<Row> rows{
      {voice.say(msg::label_position()), position_line(game.position(), game.rules, voice.style())},
      {voice.say(msg::label_played()), to_text(move.steps, taking, voice.style())}};
  const bool in_turn = mistake.player == game.mover;
  if (!in_turn) rows.back().back() += "  # " + voice.say(msg::remark_out_of_turn());
  if (mistake.explained) {
    GameState after = game;
    for (const Move& step : move.steps) after.play(step);
    rows.push_back({voice.say(msg::label_refutation()), voice.say(plain_line(after, mistake.refutation))});
  }
  if (in_turn) {
    std::string label = voice.say(msg::label_better());
    for (const Move& better : mistake.better)
      rows.push_back({std::exchange(label, ""), to_text(better, taking, voice.style())});
  }
  if (mistake.explained) {
    rows.push_back({voice.say(msg::label_kept_line()), voice.say(plain_line(game, mistake.line))});
  }
  const core::Message title = msg::title_mistake(mistake.number, player_name(mistake.player),
                                                 fate_text(fate_of(mistake.player, mistake.before), voice),
                                                 fate_text(fate_of(mistake.player, mistake.after), voice));
  return '\n' + voice.line(title) + columns(rows, "  ");
}

std::string review_summary(const durak::GameReview& review, const GameState& start, Voice voice) {
  const durak::OpenReview& open = review.open;
  if (!review.complete) return '\n' + voice.line(msg::review_incomplete());
  if (!open.mistakes.empty()) return "";
  std::string clean = '\n' + voice.line(msg::review_clean());
  if (!open.longest_defence) return clean;
  const durak::Seat loser = fate_of(0, open.results.front()) == Fate::kLoss ? 0 : 1;
  return clean + voice.line(msg::title_lost_from_start(player_name(loser))) + "  " +
         voice.line(plain_line(start, *open.longest_defence));
}

}  // namespace

std::string analysis_text(const Analysis& analysis, const GameRules& rules, Voice voice) {
  std::string text = heading(analysis.position, rules, voice) + verdict(analysis.winner, voice);
  if (analysis.best) text += best_text(analysis, *analysis.best, voice);
  if (analysis.moves) text += ratings_text(*analysis.moves, analysis, rules, voice);
  if (analysis.line && analysis.winner != Winner::kUnknown) {
    text += line_text(analysis, *analysis.line, rules, voice);
  }
  return voice.with_red_suits(text);
}

std::string review_text(const durak::GameReview& whole, const durak::Record& record, Voice voice) {
  const durak::OpenReview& review = whole.open;
  const GameState start(record.start.state().position(), record.rules().of_positions());
  const std::vector<durak::Entry> moves = record.moves();
  ScoreSheet sheet(start, voice);
  std::string mistakes;
  auto mistake = review.mistakes.begin();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const durak::Entry& move = moves[i];
    std::string remark;
    if (mistake != review.mistakes.end() && mistake->number == i + 1) {
      // A card thrown out of turn can mend a result, by completing a lead that a transfer would have met.
      const bool worse = fate_of(mistake->player, mistake->after) > fate_of(mistake->player, mistake->before);
      remark = worse ? voice.paint(voice.say(msg::remark_mistake()), Ink::kRed)
                     : voice.say(msg::remark_changes_result());
      mistakes += mistake_text(*mistake++, move, sheet.game(), voice);
    } else if (!review.results[i] || !review.results[i + 1]) {
      remark = voice.say(msg::remark_not_judged());
    }
    sheet.add(move.steps, remark);
  }
  std::string text = heading(start.position(), start.rules, voice) +
                     voice.line(msg::review_with_open_cards()) +
                     verdict(durak::first_winner(review.results.front()), voice);
  if (!moves.empty()) {
    const core::Message unfinished =
        msg::ending_of_record(fate_text(fate_of(0, review.results.back()), voice));
    text +=
        '\n' + voice.line(msg::title_game()) + sheet.text() + voice.line(sheet.ending().value_or(unfinished));
  }
  if (const std::optional<std::string> resignation = resignation_text(record, voice.style()))
    text += *resignation + '\n';
  return voice.with_red_suits(text + mistakes + review_summary(whole, start, voice));
}

std::string puzzles_heading(const GameRules& rules, Voice voice) {
  return "# " + voice.line(msg::puzzles_task()) + "# " + voice.say(msg::label_rules()) + ": " +
         voice.line(described(rules)) + '\n';
}

std::string puzzle_text(const durak::Puzzle& puzzle, std::size_t number, Voice voice) {
  return voice.with_red_suits(to_text(puzzle.position, voice.style())) + "  # " + std::to_string(number) +
         '\n';
}

std::string solutions_text(const std::vector<Move>& solutions, Voice voice) {
  std::string text = "\n# " + voice.line(msg::puzzles_solutions());
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    text += "# " + std::to_string(i + 1) + ". " + voice.with_red_suits(to_text(solutions[i], voice.style())) +
            '\n';
  }
  return text;
}

}  // namespace faceup::cli
