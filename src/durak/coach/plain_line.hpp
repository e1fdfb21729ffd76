#pragma once

#include <span>

#include "durak/game/state.hpp"
#include "text/message.hpp"

namespace faceup::core::durak {

// A line of best play for people, up to the point that makes its result plain:
// "cover 7♠-9♠, done; lead K♦, and nothing covers the K♦". `line` is legal from `start`, in which two players
// are left.
Message plain_line(const GameState& start, std::span<const Move> line);

// The first round or two of any line, without the passes within them.
Argument rounds_told(GameState start, std::span<const Turn> line);

}  // namespace faceup::core::durak
