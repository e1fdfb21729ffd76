#pragma once

#include <array>
#include <vector>

#include "durak/game/state.hpp"
#include "durak/player/hand_odds.hpp"

namespace faceup::core::durak {

struct CardChance {
  Card card;
  double chance = 0;
};

// Makes up layouts that fit a view.
class Sampler {
 public:
  enum class Belief : std::uint8_t {
    kEven,    // every layout is as likely as any other
    kLearnt,  // by what players keep, and by the other player's moves
  };

  // `view` must be possible, and outlive this.
  Sampler(const View& view, Belief belief);

  // The unseen cards in an order that a GameState lays out.
  using Order = std::array<Card, kCardCount>;
  [[nodiscard]] Order order(Random& random) const;
  [[nodiscard]] GameState sample(Random& random) const { return {view_, order(random)}; }
  // For each unseen card, from the lowest, the chance that the other player holds it.
  [[nodiscard]] std::vector<CardChance> chances() const;

 private:
  const View& view_;
  std::vector<Card> unseen_;
  HandOdds odds_;
};

}  // namespace faceup::core::durak
