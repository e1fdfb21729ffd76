#pragma once

#include <vector>

#include "durak/coach/contrast.hpp"
#include "durak/coach/reasons.hpp"

namespace faceup::core::durak {

inline bool is_good_part(double worth, const Verdict& verdict) { return 3 * worth >= verdict.lost(); }

// The facts that account for a good part of the loss, or else for as much as a slip costs. Each comes after
// the event of the round that brings it about.
std::vector<Reason> fact_reasons(const Contrast& contrast, const Choice& choice, const Verdict& verdict);

}  // namespace faceup::core::durak
