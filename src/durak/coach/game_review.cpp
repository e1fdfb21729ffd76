#include "durak/coach/game_review.hpp"

#include <algorithm>

#include "durak/coach/counts.hpp"
#include "durak/coach/plain_line.hpp"
#include "durak/notation/print.hpp"
#include "messages/reasons.hpp"

namespace faceup::core::durak {
namespace {

// The least loss for each grade, as a part of a won game.
constexpr std::array<double, kGrades.size()> kLeastLoss{0.04, 0.08, 0.16};
// A game has dozens of decisions, so two standard errors would flag one or two by chance.
constexpr double kNoiseErrors = 2.5;

}  // namespace

std::optional<Grade> Decision::grade() const {
  if (lost() <= kNoiseErrors * error) return std::nullopt;
  std::optional<Grade> worst;
  for (const Grade grade : kGrades) {
    if (lost() >= kLeastLoss.at(static_cast<std::size_t>(grade))) worst = grade;
  }
  return worst;
}

Tally& Tally::operator+=(const Tally& more) {
  decisions += more.decisions;
  lost += more.lost;
  luck += more.luck;
  for (std::size_t grade = 0; grade < graded.size(); ++grade) graded[grade] += more.graded[grade];
  return *this;
}

Tally GameReview::tally(Seat player) const {
  Tally tally{.luck = last.at(player) - (1 - 1.0 / players)};
  for (const Decision& decision : decisions) {
    if (decision.player == player || players == 2)
      tally.luck += decision.player == player ? decision.lost() : -decision.lost();
    if (decision.player != player) continue;
    ++tally.decisions;
    tally.lost += decision.lost();
    if (const std::optional<Grade> grade = decision.grade())
      ++tally.graded.at(static_cast<std::size_t>(*grade));
  }
  return tally;
}

std::vector<const Decision*> GameReview::costliest() const {
  std::vector<const Decision*> graded;
  for (const Decision& decision : decisions) {
    if (decision.grade()) graded.push_back(&decision);
  }
  std::stable_sort(graded.begin(), graded.end(),
                   [](const Decision* a, const Decision* b) { return a->lost() > b->lost(); });
  return graded;
}

const Mistake* GameReview::mistake_at(const Decision& decision) const {
  const auto found = std::find_if(open.mistakes.begin(), open.mistakes.end(),
                                  [&](const Mistake& mistake) { return decision.proves(mistake); });
  return found == open.mistakes.end() ? nullptr : &*found;
}

Remarks remarks_on(const Decision& decision, const GameReview& review) {
  const View& view = decision.view;
  const Mistake* const mistake = review.mistake_at(decision);
  if (mistake == nullptr || !mistake->explained) {
    return {counted_remark(view, decision.move), counted_remark(view, decision.best)};
  }
  const GameState before(view);
  const std::vector<Move>& line = mistake->line;
  Remarks remarks{plain_line(before.with(decision.move), mistake->refutation), {}};
  if (!line.empty() && line.front() == decision.best) {
    remarks.best = plain_line(before.with(decision.best), std::span<const Move>(line).subspan(1));
  }
  return remarks;
}

std::optional<Message> reason_for(const Decision& decision, const GameReview& review) {
  if (!decision.grade()) return std::nullopt;
  const Remarks remarks = remarks_on(decision, review);
  const bool taking = decision.view.taking;
  std::vector<Argument> parts;
  if (remarks.played) parts.emplace_back(msg::reason_for_move(shown(decision.move, taking), *remarks.played));
  if (remarks.best) parts.emplace_back(msg::reason_for_move(shown(decision.best, taking), *remarks.best));
  return parts.empty() ? std::nullopt : std::optional(msg::count_remarks(joined(std::move(parts), " ")));
}

}  // namespace faceup::core::durak
