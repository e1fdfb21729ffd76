#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "durak/search/model/network.hpp"
#include "fit/sample.hpp"

namespace faceup::fit {

namespace model = core::durak::search::model;

// At least `count` samples, from walks down the proofs that `weights` would find for random deals.
//
// Solving a node near the top of a hard search takes seconds, which is too long for millions of samples.
// So a node's target is put together from what the network says of its moves, as the search would add them
// up. The move that was walked counts with its own target, and a walk ends in a proved result.
std::vector<Sample> walk_proofs(const model::Weights<model::Large>& weights, std::uint64_t seed,
                                std::size_t count);

}  // namespace faceup::fit
