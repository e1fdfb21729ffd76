#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "api/games/turns.hpp"
#include "api/json/json.hpp"
#include "messages/hosting.hpp"

// What an app needs to host a game for people who must not see each other's cards.
namespace faceup::core::api {

// From the system's randomness, so that no player can work the deal out.
std::uint64_t secret_seed();

// A record with every card, whose hands are named for their seats.
std::string saved_text(const durak::Game& game);
// Of that, or of any other record that shows every card. Throws InputError.
durak::Game restored_game(std::string_view text);

// Throws InputError unless the game has that seat.
void check_seat(const durak::Game& game, durak::Seat seat);

// All that a seat knows, and nothing more. docs/hosting.md has the fields. Throws as `check_seat` does.
Json seat_json(const durak::Game& game, durak::Seat seat);

// A move that this seat has sent. A refusal tells nothing that he does not know.
template <class Move>
void play_as(durak::Game& game, durak::Seat seat, const Move& move) {
  check_seat(game, seat);
  if (!game.scores() && seat != game.now().mover)
    throw InputError(msg::not_your_turn(seat, game.now().mover));
  play_checked(game, move);
}

// Adds `to_move` and `scores`, of which one is null.
Json& add_standing(Json& json, const durak::Game& game);

}  // namespace faceup::core::api
