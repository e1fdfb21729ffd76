#pragma once

#include <cstdint>
#include <random>

#include "durak/rules/moves.hpp"

namespace faceup::testing {

// Seeded rules, positions and moves: the same on every platform.
class RandomDurak {
 public:
  explicit RandomDurak(std::uint64_t seed) : engine_(seed) {}

  // From 0 to `count` - 1.
  int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(count)); }

  // Any limit and both-out rule, with or without transfers.
  core::durak::Rules rules();

  // The start of a round with 2 to `most_cards` cards, mostly near the top of that range, and any trump or
  // none. The cards come from few ranks, so that throws and transfers are common.
  core::durak::Position deal(int most_cards);

  // A deal, played into its first round half of the time. The game is not over.
  core::durak::Position position(const core::durak::Rules& rules, int most_cards);

  // Any rules, with hands that are filled to 1 to 6 cards.
  core::durak::Rules rules_with_hand();

  // The same two with at least three cards, of which 1 to 5 lie in the stock.
  core::durak::Position deal_with_stock(int most_cards);
  core::durak::Position position_with_stock(const core::durak::Rules& rules, int most_cards);

  // The same position with all but the last card of its stock shuffled.
  core::durak::Position reordered(core::durak::Position position);

  // The game must not be over.
  core::durak::Move move(const core::durak::Position& position, const core::durak::Rules& rules);

  // `cards` must not be empty.
  core::Card card_of(core::CardSet cards);

 private:
  core::durak::Position into_round(core::durak::Position position, const core::durak::Rules& rules);

  std::mt19937_64 engine_;
};

}  // namespace faceup::testing
