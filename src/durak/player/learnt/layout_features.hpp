#pragma once

#include "durak/game/layout.hpp"
#include "durak/player/learnt/shapes.hpp"

namespace faceup::core::durak::learnt {

// What the critic sees of an unfinished game, between two rounds.
Subject layout_features(const Layout& layout);

}  // namespace faceup::core::durak::learnt
