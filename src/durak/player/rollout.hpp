#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "durak/player/method.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// Plays moves out in made-up layouts. All players follow the policy, each on his own view, for a few rounds;
// then the solver or the critic has the last word.
class Rollout {
 public:
  // `effort` must outlive this.
  Rollout(const Effort& effort, std::size_t solver_bytes) : effort_(effort), solver_bytes_(solver_bytes) {}

  // Seat 0's score after `move`. `whims` decide between the others' near-equal moves.
  double result(GameState layout, const Move& move, Random whims);

  // The work so far. A step is about one question to a network.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  double played_on(GameState& layout, CardSet stock, Random& whims);
  std::optional<double> solved(const GameState& layout, std::uint64_t nodes);

  const Effort& effort_;
  std::size_t solver_bytes_;
  std::optional<Solver> solver_;
  std::vector<Move> moves_;  // kept, so that a roll-out allocates nothing
  std::uint64_t steps_ = 0;
};

}  // namespace faceup::core::durak
