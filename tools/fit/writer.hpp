#pragma once

#include <ostream>

#include "durak/search/model/network.hpp"

namespace faceup::fit {

// Writes the weights as their initializer in C++.
template <class Net>
void write_weights(const core::durak::search::model::Weights<Net>& weights, std::ostream& out);

}  // namespace faceup::fit
