#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "durak/player/method.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// The same layouts come up again and again.
inline bool has_few_layouts(const Scene& scene, int stock) { return stock <= 3 && scene.two_left(); }

// Plays moves out in made-up layouts. All players follow the policy, each on his own view, for a few rounds;
// then the solver or the critic has the last word.
class Rollout {
 public:
  Rollout(const Effort& effort, std::size_t solver_bytes) : effort_(effort), solver_bytes_(solver_bytes) {}

  // Seat 0's score after his `moves`. `whims` decide between the others' near-equal moves.
  double result(const GameState& layout, std::span<const Move> moves, Random whims);
  // The same, but where layouts are few, each is played with a few sets of whims only, and remembered under
  // the `key` of the moves.
  double remembered_result(const GameState& layout, std::span<const Move> moves, std::size_t key,
                           std::uint64_t whims);
  // What a roll-out plays next in an unfinished game.
  Move next_move(const GameState& layout, Random& whims);

  // The work so far. A step is about one question to a network.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  std::size_t choice(const GameState& layout, const std::vector<Move>& moves, Random& whims);
  double played_on(GameState& layout, CardSet stock, Random& whims);
  std::optional<double> solved(const GameState& layout, std::uint64_t nodes);

  Effort effort_;
  std::size_t solver_bytes_;
  std::optional<Solver> solver_;
  std::vector<Move> moves_;  // kept, so that a roll-out allocates nothing
  std::uint64_t steps_ = 0;
  std::map<std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>, double> known_;
};

}  // namespace faceup::core::durak
