#pragma once

#include "durak/game/state.hpp"
#include "durak/player/learnt/shapes.hpp"

namespace faceup::core::durak::learnt {

// Of two players, the critic rates the defender against the attacker, whose own number is 0.
inline bool is_rated(const Scene& scene, Seat seat) {
  return scene.two_left() ? seat == scene.defender : !scene.out[seat];
}

// What the critic sees of such a seat in an unfinished game, between two rounds. `stock` is the stock's cards
// before the last draw. Early in a game that draw is left open, so that its luck does not hide what the moves
// before it were worth.
Subject layout_features(const GameState& layout, Seat seat, CardSet stock);

}  // namespace faceup::core::durak::learnt
