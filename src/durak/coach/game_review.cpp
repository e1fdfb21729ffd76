#include "durak/coach/game_review.hpp"

#include <algorithm>

namespace faceup::core::durak {

Tally& Tally::operator+=(const Tally& more) {
  decisions += more.decisions;
  lost += more.lost;
  luck += more.luck;
  for (std::size_t grade = 0; grade < graded.size(); ++grade) graded[grade] += more.graded[grade];
  return *this;
}

Tally GameReview::tally(Seat player) const {
  Tally tally;
  for (const Luck& each : luck) tally.luck += each.gains.at(player);
  for (const Decision& decision : decisions) {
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

}  // namespace faceup::core::durak
