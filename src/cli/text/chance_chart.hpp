#pragma once

#include <string>
#include <vector>

#include "durak/coach/game_review.hpp"

namespace faceup::cli {

// One player's chances over a game, as bars above the moves' numbers. The axis is doubled where they are
// proved.
std::string chance_chart(const std::vector<core::durak::Chance>& chances, core::durak::Seat player);

}  // namespace faceup::cli
