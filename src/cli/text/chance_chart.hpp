#pragma once

#include <string>
#include <vector>

#include "durak/coach/game_review.hpp"

namespace faceup::cli {

// One player's chances over a game, or those of his only opponent, as bars above the moves' numbers. The axis
// is doubled where they are proved.
std::string chance_chart(const std::vector<core::durak::Chance>& chances, bool of_opponent);

}  // namespace faceup::cli
