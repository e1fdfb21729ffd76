#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "api/games/views.hpp"
#include "api/match/protocol.hpp"
#include "engine/limits.hpp"
#include "text/input_error.hpp"

// Who can take part in a match.
namespace faceup::core::api {

// Whether a move is still wanted. A player that thinks or waits for long asks it now and then.
using Wanted = std::function<bool()>;

// Gives a legal move, or nothing once none is wanted. One thread uses it, for game after game.
using Player = std::function<std::optional<durak::Move>(const BotRequest&, const Wanted&)>;

// Thrown by a player that cannot go on.
class Forfeit : public InputError {
 public:
  using InputError::InputError;
};

struct Contestant {
  // Makes the player of one thread, who keeps within so many bytes. Several threads may call it at once.
  std::function<Player(std::size_t memory_bytes)> hire;
  std::size_t memory_bytes = 0;  // of a player at work
  bool needs_calling_thread = false;
};

// A level from "1" to "5", or "cheapest". Empty for any other word; throws InputError for another number.
// `limits` end a level's thinking over each move.
std::optional<Contestant> built_in_contestant(std::string_view name, std::uint64_t seed,
                                              const engine::Limits& limits = {});

// A function of the calling program, which sees the view alone. An illegal move throws InputError.
Contestant function_contestant(std::function<durak::Move(const Mover&)> choose);

}  // namespace faceup::core::api
