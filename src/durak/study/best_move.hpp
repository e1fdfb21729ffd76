#pragma once

#include <optional>

#include "durak/rules/moves.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// A move that keeps `winner`, the result of an unfinished game, and that a person would play: the first of
// the shortest win if that is in sight, and no take where a cover does as well. Whoever plays such moves
// finishes a won game, with transfers too. Empty if the game is lost or unknown, or the budget ran out before
// any move was found.
std::optional<Move> keeping_move(Solver& solver, const Position& position, const Rules& rules, Winner winner,
                                 Budget& budget);

}  // namespace faceup::core::durak
