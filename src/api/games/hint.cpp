#include "api/games/hint.hpp"

#include <algorithm>
#include <utility>

#include "api/bounds.hpp"
#include "api/coach/verdict_json.hpp"
#include "api/durak/parts.hpp"
#include "api/errors.hpp"
#include "api/games/turns.hpp"
#include "api/games/view_question.hpp"
#include "durak/notation/print.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

// A smaller loss is not worth a reason.
constexpr double kLeastLossExplained = 0.015;

std::vector<std::vector<durak::Reason>> reasons_for(const Mover& mover, const durak::Hint& hint,
                                                    const durak::Care& care, durak::Budget& budget) {
  std::vector<std::vector<durak::Reason>> all;
  for (const durak::ScoredMove& move : hint.moves) {
    const durak::Verdict verdict = verdict_by(hint, move);
    std::vector<durak::Reason>& reasons = all.emplace_back();
    if (verdict.lost() >= kLeastLossExplained && !verdict.within_noise() && !budget.exhausted())
      reasons = explain({{mover.view}, {move.move}}, verdict, mover.names, care, budget);
  }
  return all;
}

Json chance_json(const durak::CardChance& chance) {
  return Json::object().add("card", card_text(chance.card)).add("chance", chance.chance);
}

Answer answer_hint(const Mover& mover, const Arguments& arguments, Context& context) {
  const Advice advice = advise(mover, arguments, context);
  return {advice_json(advice, read_reasons_language(arguments)),
          context.stopped() ? Status::kUnknown : advice.status()};
}

}  // namespace

Advice advise(const Mover& mover, int level, std::uint64_t seed, bool why, durak::Budget budget) {
  const durak::View& view = mover.view;
  check_on_turn(view);
  durak::Hint hint = durak::hint(view, level, seed, budget);
  std::vector<std::vector<durak::Reason>> reasons;
  if (why) reasons = reasons_for(mover, hint, {level, seed}, budget);
  for (durak::Seat seat = 1; seat < view.seats(); ++seat) {
    std::vector<durak::CardChance>& chances = hint.chances.at(seat);
    if (view.surely_held(seat).size() == view.seen.at(seat).size) chances.clear();
    for (durak::CardChance& card : chances) card.chance = rounded(card.chance);
    std::stable_sort(
        chances.begin(), chances.end(),
        [](const durak::CardChance& a, const durak::CardChance& b) { return a.chance > b.chance; });
  }
  for (durak::ScoredMove& move : hint.moves) move.score = rounded(move.score);
  return {mover,
          std::move(hint.moves),
          hint.exact,
          std::move(hint.chances),
          !budget.exhausted(),
          std::move(reasons)};
}

Advice advise(const Mover& mover, const Arguments& arguments, Context& context) {
  return advise(mover, read_level(arguments, kAdvisingLevel), read_seed(arguments), arguments.flag(kHintWhy),
                context.budget(read_limits(arguments)));
}

Json advice_json(const Advice& advice, std::optional<Language> language) {
  const auto scored_json = [&](const durak::ScoredMove& scored) {
    Json json = Json::object()
                    .add("move", to_text(scored.move))
                    .add("score", scored.score)
                    .add("exact", scored.exact);
    if (advice.reasons.empty()) return json;
    return json.add("reasons", reasons_json(advice.reasons.at(&scored - advice.moves.data()),
                                            advice.mover.names, language));
  };
  const durak::View& view = advice.mover.view;
  const auto chances_json = [&](durak::Seat seat) {
    return Json::array(advice.chances.at(seat), chance_json);
  };
  Json json = heading_json(advice.mover)
                  .add("best", to_text(advice.moves.front().move))
                  .add("score", advice.moves.front().score)
                  .add("exact", advice.exact)
                  .add("moves", Json::array(advice.moves, scored_json));
  if (view.at_table()) {
    json.add("others", Json::array(others_of(view), [&](durak::Seat seat) {
               return other_json(advice.mover, seat).add("chances", chances_json(seat));
             }));
  } else {
    json.add("opponent", view.opponent().size)
        .add("opponent_known", cards_json(view.surely_held(1)))
        .add("opponent_chances", chances_json(1));
  }
  return json.add("complete", advice.complete);
}

ViewQuestion hint_question() {
  return {.name = "durak.hint",
          .summary = msg::summary_durak_hint,
          .options = OptionList{kHintWhy, kAdviceLevel, kPlaySeed} + limit_options(),
          .answer = answer_hint,
          .answers_finished = true};
}

Operation durak_hint() { return operation_of<hint_question>(); }

}  // namespace faceup::core::api
