#pragma once

#include <string>

#include "durak/game/state.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/seat_names.hpp"

// What takes the rules of a whole game to print. The checker of proofs does without it.
namespace faceup::core::durak {

// "H: 6S / 2? KD / stock 3? 9H". Named hands stand clockwise from the attacker's.
std::string to_text(const GameState& state, const Names& names, const Marks& marks = {},
                    CardStyle style = CardStyle::kAscii);

// With its rules in a comment, unless they are the default ones. A position has the rules of a whole
// game only while those of its rounds may still change.
std::string position_line(const Position& position, const GameRules& rules,
                          CardStyle style = CardStyle::kAscii);

}  // namespace faceup::core::durak
