#pragma once

#include <cstddef>

#include "durak/search/solver.hpp"

namespace faceup::testing {

inline constexpr std::size_t kMemory = std::size_t{16} << 20;

// With no limit on the nodes.
inline core::durak::Winner solve(core::durak::Solver& solver, const core::durak::Position& position,
                                 const core::durak::Rules& rules) {
  core::durak::Budget budget;
  return solver.solve(position, rules, budget);
}

}  // namespace faceup::testing
