#pragma once

#include <cstdint>

#include "durak/rules/position.hpp"
#include "durak/rules/rules.hpp"

namespace faceup::core::durak {

// Fills both hands from a stock that has enough for them.
void deal_hands(Position& position, const Rules& rules);

// The first position of a whole game, in which the holder of the lowest trump attacks.
struct Opening {
  Position position{};
  bool second_hand_leads = false;  // the attacker was dealt to last
};

// `pack` must hold both hands and the face-up card. A seed gives the same deal on every platform, and the
// board's links rely on that.
Opening deal_game(CardSet pack, const Rules& rules, std::uint64_t seed);

}  // namespace faceup::core::durak
