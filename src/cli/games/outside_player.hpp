#pragma once

#include <string_view>

#include "api/games/players.hpp"

namespace faceup::cli {

// A program that speaks the bot protocol, of which each hired player runs its own copy. It forfeits, and is
// ended, if it dies, gives no legal move, prints more than its moves, or takes over `seconds` for one. Throws
// InputError for a bad command.
core::api::Contestant outside_contestant(std::string_view command, double seconds);

}  // namespace faceup::cli
