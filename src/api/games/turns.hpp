#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "durak/game/game.hpp"

// The moves of a view or a game that a library's caller holds, and which may be over, or the other player's.
// What is checked throws InputError with the reason.
namespace faceup::core::api {

// None unless the view's player is to move.
std::vector<durak::Move> moves_on_turn(const durak::View& view);
void check_on_turn(const durak::View& view);
// Sets the byte at each one's number, and returns how many they are.
int fill_legal_mask(const durak::View& view, std::uint8_t* mask);

// Each gives one of `moves_on_turn`.
durak::Move checked_move(const durak::View& view, std::string_view text);
durak::Move checked_move(const durak::View& view, const durak::Move& move);

durak::Move move_of_number(int number);

// The view of the seat to move, in a game that goes on.
durak::View view_on_turn(const durak::Game& game);

}  // namespace faceup::core::api
