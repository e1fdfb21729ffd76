#pragma once

#include <cstdint>
#include <vector>

#include "durak/search/solver.hpp"

namespace faceup::core::durak {

struct Rating {
  Move move{};
  Winner winner = Winner::kUnknown;  // after the move, in the roles before it
};

// What is proved so far about a position and its legal moves.
struct Ratings {
  // Nothing is known yet, unless the game is over.
  static Ratings blank(const Position& position, const Rules& rules);

  Winner winner = Winner::kUnknown;
  std::vector<Rating> moves{};  // in the order of `legal_moves`

  [[nodiscard]] bool complete() const;
};

// The winner after one legal move, in the roles before it; kUnknown if the budget ran out. If the position's
// own winner is known, passing it saves work.
Winner rate_move(Solver& solver, const Position& position, const Rules& rules, const Move& move,
                 Budget& budget, Winner position_winner = Winner::kUnknown);

// Proves as much more of `ratings` as the budget allows. The open questions take turns, so a hard one does
// not starve the others. To show values as they come, call it again and again with small budgets and one
// solver.
void rate(Solver& solver, const Position& position, const Rules& rules, Ratings& ratings, Budget& budget);
// The same on the budget's crew, with results that do not depend on its size: after `nodes_together`,
// each move gets a solver of its own, within the budget's memory. `solver` may be exchanged for the one
// that has proved the best move.
void rate_apart(Solver& solver, const Position& position, const Rules& rules, Ratings& ratings,
                std::uint64_t nodes_together, Budget& budget);
// As `rate`, until the position's own winner is known.
void rate_for_winner(Solver& solver, const Position& position, const Rules& rules, Ratings& ratings,
                     Budget& budget);

}  // namespace faceup::core::durak
