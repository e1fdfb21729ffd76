#pragma once

#include <vector>

#include "durak/coach/game_review.hpp"

namespace faceup::core::durak {

// Seat 0's chances at the start and after each move. A record of one seat has them as he could
// tell; a full one as an onlooker could, who sees every card. `results` are those with open cards.
std::vector<Chance> chances_over(const Record& record, const std::vector<Decision>& decisions,
                                 const std::vector<std::optional<Scores>>& results);

}  // namespace faceup::core::durak
