#include "durak/search/model/network.hpp"

namespace faceup::core::durak::search::model {

// clang-tidy would spend minutes on a million numbers.
#ifndef __clang_analyzer__
const Weights<Small> kSmallWeights = {
#include "durak/search/model/small.inc"
};

const Weights<Large> kLargeWeights = {
#include "durak/search/model/large.inc"
};
#endif

}  // namespace faceup::core::durak::search::model
