#pragma once

#include <array>
#include <cstdint>

#include "durak/player/sampler.hpp"

namespace faceup::core::durak {

inline constexpr int kLowestLevel = 1, kHighestLevel = 5;

// The search over made-up layouts, for one choice. Work is counted in steps, never by the clock, so that a
// seed decides the move.
struct Effort {
  std::uint64_t steps = 0;  // with none, the policy alone chooses
  int rounds = 1;  // that a roll-out plays, this one included. At a table it goes on until two are left
  std::uint64_t end_nodes = 0;   // the solver's, where a roll-out reaches the end of the stock
  std::uint64_t open_nodes = 0;  // and for a made-up layout as it is, as if both players knew it
};

// How a player thinks.
struct Method {
  // The solver's nodes for a game of which all is known.
  std::uint64_t exact_nodes = 0;
  std::uint64_t table_exact_nodes = exact_nodes;  // and for the last two of a table
  // With at most 3 cards in the stock, at most 8, at most 12, and more.
  std::array<Effort, 4> efforts{};
  // While three or more play: once the stock is gone, and before.
  std::array<Effort, 2> table_efforts{};
  Sampler::Belief belief = Sampler::Belief::kLearnt;

  // A person's slips.
  double temperature = 0;  // of the policy's choice
  double habit = 0;        // the chance of playing the cheapest card without a thought
  bool forgetful = false;  // of the discards, and of what the other player picked up

  [[nodiscard]] const Effort& effort_for(const View& view) const {
    const int stock = view.stock_size;
    if (!view.two_left()) return table_efforts[int{stock > 0}];
    return efforts[int{stock > 3} + int{stock > 8} + int{stock > 12}];
  }
};

// `level` is from kLowestLevel to kHighestLevel.
Method method_of(int level);

}  // namespace faceup::core::durak
