#pragma once

#include "durak/game/state.hpp"
#include "durak/player/learnt/shapes.hpp"

namespace faceup::core::durak::learnt {

// What the critic sees of an unfinished game, between two rounds.
Subject layout_features(const GameState& layout);

}  // namespace faceup::core::durak::learnt
