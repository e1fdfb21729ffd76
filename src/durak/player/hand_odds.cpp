#include "durak/player/hand_odds.hpp"

#include <utility>

namespace faceup::core::durak {

HandOdds::HandOdds(std::vector<double> weights, int size)
    : weights_(std::move(weights)), size_(size), ways_((weights_.size() + 1) * (size + 1)) {
  ways_[weights_.size() * (size + 1)] = 1;
  for (std::size_t card = weights_.size(); card-- > 0;) {
    for (int count = 0; count <= size; ++count) {
      const double with_it = count > 0 ? weights_[card] * ways(card + 1, count - 1) : 0;
      ways_[card * (size + 1) + count] = ways(card + 1, count) + with_it;
    }
  }
}

double HandOdds::pick_chance(std::size_t card, int count) const {
  if (count == 0) return 0;
  return ways(card + 1, count) == 0 ? 1 : weights_[card] * ways(card + 1, count - 1) / ways(card, count);
}

HandOdds::Held HandOdds::sample(Random& random) const {
  Held held;
  int left = size_;
  for (std::size_t card = 0; left > 0; ++card) {
    held[card] = random_fraction(random) < pick_chance(card, left);
    if (held[card]) --left;
  }
  return held;
}

std::vector<double> HandOdds::chances() const {
  std::vector<double> chances(weights_.size());
  std::vector<double> left(size_ + 1);  // the chance that so many are still to be picked
  left[size_] = 1;
  for (std::size_t card = 0; card < weights_.size(); ++card) {
    for (int count = 1; count <= size_; ++count) {
      const double picked = left[count] * pick_chance(card, count);
      chances[card] += picked;
      left[count] -= picked;
      left[count - 1] += picked;
    }
  }
  return chances;
}

double HandOdds::chance_of(const Held& held) const {
  double weight = 1;
  for (std::size_t card = 0; card < weights_.size(); ++card) weight *= held[card] ? weights_[card] : 1;
  return weight / ways(0, size_);
}

}  // namespace faceup::core::durak
