#include "cli/games/adviser.hpp"

#include <algorithm>
#include <utility>

#include "api/games/game_options.hpp"
#include "api/games/typed_move.hpp"
#include "cli/text/game_review_text.hpp"
#include "cli/text/table_text.hpp"
#include "cli/text/verdict_text.hpp"
#include "messages/commands.hpp"
#include "messages/hints.hpp"
#include "messages/sitting.hpp"
#include "text/numbers.hpp"

namespace faceup::cli {

namespace api = core::api;
namespace durak = core::durak;
namespace msg = core::msg;

durak::Budget Adviser::budget() {
  constexpr std::uint64_t kNodes = 1'500'000;  // about a second: a person is waiting
  session_.set_activity(msg::thinking());
  return context_.budget({limits_.seconds, kNodes});
}

std::string Adviser::hint(bool why, bool counts) {
  api::Advice advice = api::advise(api::mover_after(sitting_.record()), api::kAdvisingLevel,
                                   sitting_.setting().seed, why, budget());
  for (std::vector<durak::Reason>& reasons : advice.reasons) drop_made_up_examples(reasons);
  session_.stop_if_interrupted();
  const bool unexplained = why && advice.complete &&
                           std::all_of(advice.reasons.begin(), advice.reasons.end(),
                                       [](const auto& each) { return each.empty(); });
  return short_advice_text(advice, counts, session_.voice()) +
         (unexplained ? session_.voice().line(msg::play_all_alike()) : "");
}

api::GradedMove Adviser::grade(const std::vector<durak::Move>& steps) {
  api::GradedMove graded = api::grade_move(api::mover_after(sitting_.record()), steps,
                                           {api::kAdvisingLevel, sitting_.setting().seed}, budget());
  session_.stop_if_interrupted();
  drop_made_up_examples(graded.reasons);
  return graded;
}

std::string Adviser::why_not(std::string_view typed_move) {
  const api::GradedMove graded = grade(api::read_typed_move(typed_move, sitting_.view()));
  if (graded.is_right())
    return session_.voice().line(graded.cut_short ? msg::play_no_time_to_judge() : msg::play_move_is_fine());
  return comparison_text(graded.choice, graded.verdict, graded.reasons, nullptr, session_.voice());
}

std::optional<std::string> Adviser::warning(const std::vector<durak::Move>& steps) {
  api::GradedMove graded = grade(steps);
  const durak::Grade found = graded.verdict.grade().value_or(durak::Grade::kInaccuracy);
  if (found == durak::Grade::kInaccuracy) return std::nullopt;
  const Voice voice = session_.voice();
  const auto& text = graded.verdict.exact ? msg::play_warning_proved : msg::play_warning;
  const std::string lines =
      voice.line(text(grade_text(found, voice), core::whole_percent(graded.verdict.lost())));
  held_back_ = {steps, std::move(graded)};
  return lines + voice.line(msg::play_choose_again());
}

std::optional<std::vector<durak::Move>> Adviser::held_back() const {
  return held_back_ ? std::optional(held_back_->steps) : std::nullopt;
}

std::string Adviser::why_held_back() const {
  const api::GradedMove& graded = held_back_.value().graded;
  return comparison_text(graded.choice, graded.verdict, graded.reasons, nullptr, session_.voice()) +
         session_.voice().line(msg::play_choose_again());
}

std::string Adviser::review() {
  const durak::Seat person = sitting_.setting().person;
  // While the game goes on, the review must know no more than he does. At a table only his own
  // choices are worth the wait.
  const bool in_full = sitting_.result() && !sitting_.view().at_table();
  durak::Record record = in_full ? sitting_.record() : seen_from(sitting_.record(), person);
  session_.set_activity(msg::reviewing(), true);
  api::ReviewedGame game = api::review({std::move(record)}, {.limits = limits_}, context_);
  for (durak::Decision& decision : game.review.decisions) {
    if (!sitting_.result()) drop_made_up_examples(decision.reasons);
  }
  session_.stop_if_interrupted();
  return '\n' + reviewed_game_text(game, {.player = person}, session_.voice());
}

}  // namespace faceup::cli
