#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "durak/game/game.hpp"
#include "messages/legality.hpp"
#include "text/input_error.hpp"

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

durak::Move move_of_number(std::int64_t number);

// Either kind of move, in a game that goes on.
template <class Move>
void play_checked(durak::Game& game, const Move& move) {
  if (game.scores()) throw InputError(msg::game_over());
  game.play(checked_move(game.view(), move));
}

}  // namespace faceup::core::api
