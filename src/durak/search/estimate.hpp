#pragma once

#include "durak/search/model/network.hpp"
#include "durak/search/node.hpp"
#include "durak/search/numbers.hpp"

namespace faceup::core::durak::search {

// Whether the moves of a node with these numbers are worth the large network's time.
bool deserves_care(const Node& node, Numbers numbers);

Numbers numbers_of(model::Prediction prediction);

// First proof numbers for an unsolved node. They steer the search and never decide a value.
Numbers estimate(const Node& node, const Setting& setting, bool with_care,
                 const model::Weights<model::Large>& large = model::shipped<model::Large>());

// For any node: the result of the static rules, or else an estimate.
Numbers first_numbers(const Node& node, const Setting& setting);

}  // namespace faceup::core::durak::search
