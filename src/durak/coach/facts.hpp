#pragma once

#include <vector>

#include "durak/coach/contrast.hpp"
#include "durak/coach/reasons.hpp"

namespace faceup::core::durak {

// The facts that account for a good part of the loss, each after the event of the round that brings it about.
std::vector<Reason> fact_reasons(const Contrast& contrast, const Choice& choice, const Verdict& verdict);

}  // namespace faceup::core::durak
