#pragma once

#include <vector>

#include "api/board/game.hpp"

namespace faceup::core::api {

// What may come next in a record. Where it hides cards, that is all that people at a real table may have
// done: throws out of turn, and cards that nobody remembers. A round then ends without any pass being said.
// After a card that is only `guessed` it may be a little too much, and the reader has the last word.
std::vector<BoardMove> moves_on_offer(const durak::GameState& state, CardSet hidden, CardSet guessed,
                                      bool hides_cards);

// The same while a draw waits to be named.
std::vector<BoardMove> draws_on_offer(durak::Seat seat, CardSet hidden);

}  // namespace faceup::core::api
