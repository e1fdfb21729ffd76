#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "durak/rules/identity.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// The legal moves as they read best: the cheapest card first, trumps after the others, and then take or done.
std::vector<Move> cheapest_first(const Position& position, const Rules& rules);

// Counts the moves left in a won game when the winner hurries and the loser holds out. It searches to a
// growing depth, which is far dearer than finding the winner, so it suits small positions and short wins.
// All positions given to one object must come from one game.
class Distances {
 public:
  Distances(Solver& solver, const Rules& rules, int cards);

  // The moves of both players to the end of a game that `winner` wins. Empty if they are more than `most`, or
  // the budget ran out.
  std::optional<int> distance(const Position& position, Role winner, Budget& budget, int most = kNever - 1);

  // A best move for the player to move, given the position's distance. Empty if the budget ran out.
  std::optional<Move> best_move(const Position& position, Role winner, int distance, Budget& budget);

 private:
  static constexpr std::uint8_t kNever = 255;
  // The distance lies from `at_least` to `at_most`.
  struct Entry {
    IdentityInGame position{};
    Role winner = Role::kAttacker;
    std::uint8_t at_least = 0, at_most = kNever;
    std::uint8_t first_move = 0;  // the index of the move that decided the last search here
    bool won = false;             // the solver has confirmed the win
  };

  std::optional<bool> wins_within(const Position& position, Role winner, int moves, Budget& budget);
  std::optional<bool> wins_after(const Position& position, Role winner, const Move& move, int moves,
                                 Budget& budget);
  std::optional<bool> search(const Position& position, Role winner, int moves, Entry& entry, Budget& budget);

  Solver& solver_;
  Rules rules_;
  std::vector<Entry> table_;
};

}  // namespace faceup::core::durak
