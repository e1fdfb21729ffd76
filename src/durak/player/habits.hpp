#pragma once

#include <optional>
#include <vector>

#include "durak/game/view.hpp"

// Moves that take no thought. The view must be possible, unfinished, and its player's turn.
namespace faceup::core::durak {

// The lowest card, trumps last, and no trump thrown in while the stock lasts.
Move cheapest_move(const View& view);
// The same among some moves, of which there is at least one.
Move cheapest_of(const std::vector<Move>& moves, CardSet trumps, bool throws_trumps);

// As most people play: the lowest rank is led, a pair at once; all that fits is thrown; nothing is taken that
// can be covered; and no trump is led or thrown while another card is left.
Move habitual_move(const View& view);

// A lead with the other plain cards of its rank, as far as there is room. Any other move stays as it is.
Move with_its_pair(const View& view, const Move& move);

// Without transfers the rest of a lead can still be thrown, so the networks know only its first card.
Move first_step(const View& view, const Move& move);

// One with which he goes out, or begins to where nobody can stop him.
std::optional<Move> finishing_move(const View& view);

}  // namespace faceup::core::durak
