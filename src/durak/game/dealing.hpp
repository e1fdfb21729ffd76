#pragma once

#include <cstdint>

#include "durak/game/state.hpp"

// The rules' pack must hold every hand.
namespace faceup::core::durak {

// Shuffles and deals. Where any player may lead, the seed picks him. Users keep seeds, so the deal of a seed
// is the same on every platform, and must never change.
GameState deal_game(const GameRules& rules, std::uint64_t seed);

// A deal of which only the last card is known.
GameState unseen_deal(const GameRules& rules, Card face_up, Seat leader);

}  // namespace faceup::core::durak
