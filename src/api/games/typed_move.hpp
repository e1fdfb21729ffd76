#pragma once

#include <string_view>
#include <vector>

#include "durak/game/view.hpp"

namespace faceup::core::api {

// What a person means by a line in his turn: a move, or only cards, or only a rank. The result is legal.
// Throws InputError, which gives away no hidden card.
std::vector<durak::Move> read_typed_move(std::string_view line, const durak::View& view);

}  // namespace faceup::core::api
