#pragma once

#include <cstddef>
#include <optional>

#include "cards/random.hpp"
#include "durak/game/state.hpp"
#include "durak/search/solver.hpp"

// What choosing a move and rating all moves have in common.
namespace faceup::core::durak {

// Each choice has a solver of its own, so that no earlier one can change it. It takes 64 MiB at the most.
Solver solver_within(const Budget& budget);

// Numbers that differ from view to view under one seed.
Random random_for(const View& view, std::uint64_t seed);

// The search's question, if the player knows every card of it.
inline std::optional<Duel> known_duel(const View& view) {
  return view.knows_all() ? GameState(view).duel() : std::nullopt;
}

}  // namespace faceup::core::durak
