#pragma once

#include <vector>

#include "durak/coach/game_review.hpp"

namespace faceup::core::durak {

// One seat's chances at the start and after each move. A table, or a record of one seat, has them as he could
// tell; a full one of two as an onlooker could, who sees every card. `results` are those with open cards.
std::vector<Chance> chances_over(const Record& record, std::vector<Decision> decisions,
                                 const std::vector<std::optional<Scores>>& results, Seat seat);

}  // namespace faceup::core::durak
