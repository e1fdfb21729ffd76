#pragma once

#include <cstdint>

#include "durak/player/method.hpp"
#include "durak/search/budget.hpp"

// Players get a view and nothing else. It must be possible, unfinished, and their turn.
namespace faceup::core::durak {

// A legal move. It depends on the view, the method and the seed alone, unless the
// budget runs out: that ends the thinking early. A choice takes at most about 70 MiB, and keeps none of it.
Move choose_move(const View& view, const Method& method, std::uint64_t seed, Budget& budget);

// The same as a person sees it made: a pair may be led at once, where `choose_move` leads its first card.
Move choose_whole_move(const View& view, const Method& method, std::uint64_t seed, Budget& budget);

}  // namespace faceup::core::durak
