#pragma once

#include <optional>

#include "cards/random.hpp"
#include "durak/notation/record.hpp"

namespace faceup::core::durak {

// The same moves from a deal that shows every card. What the record hides lies in a random one of the ways
// that fit it. Empty if none is found that keeps the rule of the first lead.
std::optional<Record> with_every_card(const Record& record, Random& random);

}  // namespace faceup::core::durak
