#pragma once

#include <string>
#include <string_view>

#include "api/games/views.hpp"

// A view with all that its usual text leaves out: the history, and what the moves suggest. Users keep it in
// pickles, so every version must be read for good. It holds no hidden card.
//
// Version 1 is a title, the rules' options, a line for each name, and last the numbers of `pass_all`, with a
// checksum.
namespace faceup::core::api {

std::string stored_text(const Mover& mover);
// Throws InputError.
Mover restored_view(std::string_view text);

}  // namespace faceup::core::api
