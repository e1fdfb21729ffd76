#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "cards/card.hpp"
#include "cards/random.hpp"
#include "durak/game/scene.hpp"

namespace faceup::core::durak {

// For each seat and card, a weight or a chance for its being in that hand.
using CardWeights = BySeat<std::array<double, kCardCount>>;

inline CardWeights even_weights() {
  CardWeights weights;
  for (auto& of_seat : weights) of_seat.fill(1);
  return weights;
}

// Chances over the ways to pick `size` of some cards, where a hand is as likely as the product of its cards'
// weights: the conditional Bernoulli distribution.
class HandOdds {
 public:
  // Weights are positive, and number at least `size`.
  HandOdds(std::vector<double> weights, int size);

  // For each card, whether it is in a hand.
  using Held = std::bitset<kCardCount>;

  [[nodiscard]] Held sample(Random& random) const;
  // For each card, the chance of that.
  [[nodiscard]] std::vector<double> chances() const;
  // The chance of one hand.
  [[nodiscard]] double chance_of(const Held& held) const;

 private:
  // The total weight of the ways to pick `count` of the cards from `first` on.
  [[nodiscard]] double ways(std::size_t first, int count) const { return ways_[first * (size_ + 1) + count]; }
  // The chance that `card` is picked, when `count` are still to be picked from it and those after it.
  [[nodiscard]] double pick_chance(std::size_t card, int count) const;

  std::vector<double> weights_;
  int size_;
  std::vector<double> ways_;
};

// Uniform from 0 up to 1, the same on every platform.
inline double random_fraction(Random& random) { return static_cast<double>(random.next() >> 11) * 0x1p-53; }

}  // namespace faceup::core::durak
