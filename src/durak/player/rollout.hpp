#pragma once

#include <cstdint>
#include <optional>

#include "durak/player/method.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// Plays moves out in made-up layouts. Both players follow the policy, each on his own view, for a few rounds;
// then the solver or the critic has the last word.
class Rollout {
 public:
  // Both must outlive this.
  Rollout(const Effort& effort, Solver& solver) : effort_(effort), solver_(solver) {}

  // Seat 0's score after `move`. `whims` decide between the other player's near-equal moves.
  double result(GameState layout, const Move& move, Random whims);

  // The work so far. A step is about one question to a network.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  double played_on(GameState& layout, Random& whims);
  std::optional<double> solved(const GameState& layout, std::uint64_t nodes);

  const Effort& effort_;
  Solver& solver_;
  std::uint64_t steps_ = 0;
};

}  // namespace faceup::core::durak
