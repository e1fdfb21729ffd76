#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "cards/random.hpp"
#include "durak/game/state.hpp"
#include "durak/search/solver.hpp"

// What choosing a move and rating all moves have in common.
namespace faceup::core::durak {

// Each choice has solvers of its own, so that no earlier one can change it. This is their memory.
inline std::size_t solver_bytes(const Budget& budget) {
  return std::min(std::size_t{64} << 20, budget.memory_bytes());
}

// All that one choice or hint may take.
inline constexpr std::size_t kThinkingBytes = std::size_t{70} << 20;

// Numbers that differ from view to view under one seed.
Random random_for(const View& view, std::uint64_t seed);

// The search's question, if the player knows every card of it.
inline std::optional<Duel> known_duel(const View& view) {
  return view.knows_all() ? GameState(view).duel() : std::nullopt;
}

}  // namespace faceup::core::durak
