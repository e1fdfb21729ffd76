#include "durak/coach/progress.hpp"

#include <algorithm>
#include <cmath>

namespace faceup::core::durak {

Stretch& Stretch::operator+=(const Stretch& more) {
  games += more.games;
  decisions += more.decisions;
  lost += more.lost;
  rates += more.rates;
  return *this;
}

GameTotals totals_of(const std::vector<Decision>& decisions) {
  GameTotals totals{static_cast<int>(decisions.size()), 0, Likeness::sums_of(decisions)};
  for (const Decision& decision : decisions) totals.lost += decision.lost();
  return totals;
}

Progress::Progress(std::size_t slips_kept, const Kind* kind_kept)
    : slips_kept_(slips_kept), kind_kept_(kind_kept) {
  for (const Kind* const kind : all_kinds()) kinds_.push_back({kind});
}

void Progress::add(const GameReview& review, const Record& record, const std::string& source) {
  for (const Decision& decision : review.decisions) {
    if (decision.grade())
      add(Slip{decision, record.names().from_seat(decision.player), source, record.line_number});
  }
  add(totals_of(review.decisions));
  left_out_ += static_cast<int>(review.left_out.size());
}

void Progress::add(const GameTotals& totals) {
  Stretch game{1, totals.decisions, totals.lost};
  if (game.decisions > 0) game.rates.add(game.lost_per_decision());
  add(game);
  likeness_.add(totals.likeness);
}

void Progress::add(const Stretch& game) {
  constexpr std::size_t kMostStretches = 16;
  if (stretches_.size() == kMostStretches && stretches_.back().games == games_a_stretch_) {
    for (std::size_t index = 0; index < kMostStretches / 2; ++index)
      stretches_[index] = Stretch(stretches_[2 * index]) += stretches_[2 * index + 1];
    stretches_.resize(kMostStretches / 2);
    games_a_stretch_ *= 2;
  }
  if (stretches_.empty() || stretches_.back().games == games_a_stretch_) stretches_.emplace_back();
  stretches_.back() += game;
}

void Progress::add(const Slip& slip) {
  const Decision& decision = slip.decision;
  const Kind* const kind = &kind_of(decision.choice, decision);
  KindTotal& total = *std::find_if(kinds_.begin(), kinds_.end(),
                                   [kind](const KindTotal& each) { return each.kind == kind; });
  ++total.count;
  total.lost += decision.lost();
  if (!total.example || total.example->decision.lost() < decision.lost()) total.example = slip;

  const auto same = [&decision](const Slip& kept) { return kept.decision.view() == decision.view(); };
  if (decision.choice.guessed() || (kind_kept_ != nullptr && kind != kind_kept_) ||
      std::any_of(slips_.begin(), slips_.end(), same))
    return;
  // Of equal ones the later game comes first.
  const auto no_dearer = [&decision](const Slip& kept) { return kept.decision.lost() <= decision.lost(); };
  slips_.insert(std::find_if(slips_.begin(), slips_.end(), no_dearer), slip);
  if (slips_.size() > slips_kept_) slips_.pop_back();
}

Stretch Progress::total() const {
  Stretch all;
  for (const Stretch& stretch : stretches_) all += stretch;
  return all;
}

std::optional<Trend> Progress::trend() const {
  if (stretches_.size() < 4) return std::nullopt;
  Trend trend;
  for (std::size_t index = 0; index < stretches_.size(); ++index)
    (index < stretches_.size() / 2 ? trend.earlier : trend.later) += stretches_[index];
  const Series &before = trend.earlier.rates, &after = trend.later.rates;
  const double change = after.mean() - before.mean();
  const bool agrees = change * (trend.later.lost_per_decision() - trend.earlier.lost_per_decision()) > 0;
  if (agrees && std::min(before.count, after.count) > 1 &&
      std::abs(change) > errors_for_95(before.count) * after.error_beside(before))
    trend.direction = change < 0 ? Trend::Direction::kFalling : Trend::Direction::kRising;
  return trend;
}

std::vector<KindTotal> Progress::kinds() const {
  std::vector<KindTotal> made = kinds_;
  std::erase_if(made, [](const KindTotal& total) { return total.count == 0; });
  std::stable_sort(made.begin(), made.end(),
                   [](const KindTotal& a, const KindTotal& b) { return a.lost > b.lost; });
  return made;
}

}  // namespace faceup::core::durak
