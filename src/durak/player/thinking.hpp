#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cards/random.hpp"
#include "durak/game/view.hpp"
#include "durak/search/solver.hpp"

// What choosing a move and rating all moves have in common.
namespace faceup::core::durak {

// Each choice has a solver of its own, so that no earlier one can change it. It takes 64 MiB at the most.
Solver solver_within(const Budget& budget);

// Numbers that differ from view to view under one seed.
Random random_for(const View& view, std::uint64_t seed);

// The position, if the player knows it and the solver knows its rules: a first limit is beyond it.
std::optional<Position> solvable_position(const View& view);

}  // namespace faceup::core::durak
