#pragma once

#include <functional>

#include "api/operation.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/study/puzzles.hpp"

namespace faceup::core::api {

Operation durak_puzzles();

// Hands `take` each puzzle as it is found, and returns how many there were: fewer than `count` if the deals
// ran dry, if the limits left too many of them unknown, or after a stop. The limits are for each deal.
std::uint64_t find_puzzles(durak::PuzzleFinder& finder, std::uint64_t count, const engine::Limits& limits,
                           Context& context, const std::function<void(const durak::Puzzle&)>& take);

Json puzzle_json(const durak::Puzzle& puzzle, const durak::GameRules& rules);

}  // namespace faceup::core::api
