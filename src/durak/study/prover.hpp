#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "durak/notation/rule_names.hpp"
#include "durak/proof/format.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

struct Proof {
  enum class State : std::uint8_t { kComplete, kOutOfBudget, kOutOfMemory };

  State state = State::kComplete;
  proof::Claim claim{};         // its winner is kUnknown if the budget ran out before that was found
  std::string bytes{};          // the file, if complete
  std::uint64_t positions = 0;  // so far, if not
};

// Solves an unfinished game and spells out the strategies that prove the result. Each position of the
// proof costs the budget a node, on top of the searches. `memory_bytes` is for the proof alone.
Proof prove(Solver& solver, const Position& position, const GameRules& rules, Budget& budget,
            std::size_t memory_bytes);

}  // namespace faceup::core::durak
