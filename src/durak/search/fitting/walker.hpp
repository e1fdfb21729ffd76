#pragma once

#include <cstddef>
#include <vector>

#include "cards/random.hpp"
#include "durak/search/fitting/sample.hpp"
#include "durak/search/model/network.hpp"

namespace faceup::core::durak::search::fitting {

inline constexpr std::size_t kLongestWalk = 200;  // with transfers a walk can go far

// Walks down one line of the proof that `weights` would find for `root`, and adds a sample for each node on
// it.
//
// Solving a node near the top of a hard search takes seconds, which is too long for millions of samples.
// So a node's target is put together from what the network says of its moves, as the search would add them
// up. The move that was walked counts with its own target, and a walk ends in a proved result.
void walk_proof(const Node& root, const Setting& setting, const model::Weights<model::Large>& weights,
                Random& random, std::vector<Sample>& samples);

}  // namespace faceup::core::durak::search::fitting
