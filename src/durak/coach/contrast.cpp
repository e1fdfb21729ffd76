#include "durak/coach/contrast.hpp"

#include <algorithm>
#include <cmath>

#include "durak/coach/layouts.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/study/series.hpp"

namespace faceup::core::durak {
namespace {

// As `hint` gives it, and not by a few layouts.
double chance_of(const View& view, const Contrast::DecidingCard& place) {
  const BySeat<std::vector<CardChance>> chances = Sampler(view, Sampler::Belief::kLearnt).chances();
  double held = 0;
  for (Seat seat = 1; seat < view.seats(); ++seat) {
    for (const CardChance& each : chances.at(seat))
      held += each.card == place.card && place.holder.value_or(seat) == seat ? each.chance : 0;
  }
  return place.holder ? held : 1 - held;
}

}  // namespace

Contrast::Contrast(const Choice& choice, const std::vector<Move>& better, const Care& care, Budget& budget)
    : choice_(choice) {
  constexpr std::size_t kFewest = 64, kMost = 400;
  constexpr std::uint64_t kSteps = 60'000;
  FreshLayouts layouts(choice.views, care.seed + 1, budget);
  Rollout& rollout = layouts.rollout();
  const std::uint64_t steps = kSteps >> (kHighestLevel - care.level);
  while (samples_.size() < kFewest ||
         (samples_.size() < kMost && rollout.steps() < steps && !budget.exhausted())) {
    const GameState layout = layouts.next();
    const std::uint64_t whims = layouts.whims(), steps_before = rollout.steps();
    samples_.push_back({layout, follow(layout, choice.steps, rollout, Random(whims)),
                        follow(layout, better, rollout, Random(whims)),
                        rollout.remembered_result(layout, choice.steps, 0, whims),
                        rollout.remembered_result(layout, better, 1, whims)});
    budget.spend(rollout.steps() - steps_before);
  }
}

Contrast::Difference Contrast::difference(Fact fact, Horizon horizon) const {
  const auto count = [&](const Course& course) {
    return course.facts.at(static_cast<std::size_t>(horizon)).at(static_cast<std::size_t>(fact));
  };
  Series played, gaps;
  for (const Sample& sample : samples_) {
    played.add(count(sample.played));
    gaps.add(count(sample.better) - count(sample.played));
  }
  return {played.mean(), played.mean() + gaps.mean(), std::abs(gaps.mean()) > 3 * gaps.error()};
}

Contrast::Excess Contrast::excess(Event event) const {
  Series more, net, loss, of_played, of_better;
  std::array<int, kCardCount> times{};
  for (const Sample& sample : samples_) {
    const Course::Amount &played = sample.played.events.at(static_cast<std::size_t>(event)),
                         &better = sample.better.events.at(static_cast<std::size_t>(event));
    more.add(int{played.count > better.count});
    loss.add(played.count > better.count ? sample.loss() : 0);
    of_played.add(played.count);
    of_better.add(better.count);
    net.add(int{played.count > better.count} - int{played.count < better.count});
    for (const Card card : played.count > better.count ? played.cards - better.cards : CardSet{})
      ++times.at(card.index());
  }
  return {more.mean(),      net.mean(),
          loss.mean(),      of_played.mean(),
          of_better.mean(), Card::from_index(static_cast<int>(learnt::index_of_best(times)))};
}

double Contrast::weigh(DecidingCard& guess) const {
  constexpr double kMostChance = 0.7, kLeastShareOfLoss = 0.8, kFewestLayouts = 12, kLeastLossThere = 0.12;
  Series there, elsewhere, played;
  for (const Sample& sample : samples_) {
    (guess.fits(sample.layout) ? there : elsewhere).add(sample.loss());
    if (guess.fits(sample.layout)) played.add(sample.played_result);
  }
  guess.played = honest(played.mean(), choice_.view());
  guess.better = honest(played.mean() + there.mean(), choice_.view());
  const double loss = there.sum + elsewhere.sum;
  const bool decides = there.count >= kFewestLayouts &&
                       there.count <= kMostChance * (there.count + elsewhere.count) &&
                       there.mean() >= kLeastLossThere && loss > 0 && there.sum >= kLeastShareOfLoss * loss;
  return decides ? (there.mean() - elsewhere.mean()) / (0.002 + there.error_beside(elsewhere)) : 0;
}

std::optional<Contrast::DecidingCard> Contrast::deciding_card() const {
  const View& view = choice_.view();
  std::optional<DecidingCard> found;
  double clearest = 4.5;  // dozens of places are tried, so the difference must stand far out
  for (const Card card : choice_.guessed() ? CardSet{} : view.unseen()) {
    for (Seat seat = view.forgotten() > 0 ? 1 : 0; seat < view.seats(); ++seat) {
      DecidingCard guess{card, seat == 0 ? std::nullopt : std::optional(seat)};
      const double errors = weigh(guess);
      if (errors > clearest) found = guess;
      clearest = std::max(clearest, errors);
    }
  }
  if (found) found->chance = chance_of(view, *found);
  return found;
}

const Contrast::Sample& Contrast::typical(const std::optional<DecidingCard>& card) const {
  std::vector<const Sample*> worst_first;
  double left = 0;
  for (const Sample& sample : samples_) {
    if (card && !card->fits(sample.layout)) continue;
    worst_first.push_back(&sample);
    left += std::max(sample.loss(), 0.0) / 2;
  }
  std::stable_sort(worst_first.begin(), worst_first.end(),
                   [](const Sample* a, const Sample* b) { return a->loss() > b->loss(); });
  // Half of all that is lost lies in worse layouts.
  for (const Sample* const sample : worst_first) {
    left -= sample->loss();
    if (left <= 0) return *sample;
  }
  return *worst_first.front();
}

}  // namespace faceup::core::durak
