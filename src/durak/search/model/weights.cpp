#include "durak/search/model/network.hpp"

namespace faceup::core::durak::search::model {

const Weights<Small> kSmallWeights = {
#include "durak/search/model/small.inc"
};

const Weights<Large> kLargeWeights = {
#include "durak/search/model/large.inc"
};

}  // namespace faceup::core::durak::search::model
