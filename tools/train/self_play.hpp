#pragma once

#include <cstdint>
#include <optional>

#include "durak/game/state.hpp"
#include "durak/search/solver.hpp"
#include "train/student.hpp"

namespace faceup::train {

// The result of a game that is over, or of one that both of the last two know whole and that so many nodes
// solve.
std::optional<core::durak::Scores> known_result(const core::durak::GameState& layout,
                                                core::durak::Solver& solver, std::uint64_t nodes);

// Plays the game of `seed` against itself, and adds its slopes to the lesson. Moves that look worse than the
// best by `temperature`, as a part of a won game, are chosen e times less often. What teaches nothing is
// asked of the `rounded` networks, which are faster.
template <class Game>
void play_and_learn(const Student<Game>& student, const learnt::Networks<Game>& rounded, std::uint64_t seed,
                    float temperature, core::durak::Solver& solver, Lesson<Game>& lesson);

}  // namespace faceup::train
