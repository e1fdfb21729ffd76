#pragma once

#include <cstdint>
#include <vector>

#include "durak/coach/verdict.hpp"

namespace faceup::core::durak {

// Plays the `options`, of which the first was played, in the same fresh layouts, until its grade is beyond
// doubt or about so many `nodes` are spent.
Verdict look_closer(const std::vector<View>& views, const std::vector<std::vector<Move>>& options,
                    std::uint64_t seed, std::uint64_t nodes, Budget& budget);

}  // namespace faceup::core::durak
