#pragma once

#include <vector>

#include "api/json/json.hpp"
#include "durak/game/view.hpp"

// What a bot's request and a hosted seat's state have in common. Seats have their game's numbers.
namespace faceup::core::api {

// `seats`, `attacker` and `defender`, by the view of that seat.
void add_seats(Json& json, const durak::View& view, durak::Seat own);
// `stock`, `table`, `taking`, `discards` and `history`.
void add_round(Json& json, const durak::View& view, const std::vector<durak::Turn>& history);

}  // namespace faceup::core::api
