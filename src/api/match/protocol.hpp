#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "api/json/json.hpp"
#include "durak/game/game.hpp"
#include "durak/search/budget.hpp"

// What passes between a referee and a bot. docs/bots.md has the fields.
namespace faceup::core::api {

// All that the seat to move is told. It holds no hidden card.
struct BotRequest {
  durak::View view{};
  durak::Seat seat = 0, first = 0;
  Card trump_card{};
  std::vector<durak::Turn> history{};
  std::vector<durak::Move> legal{};
};

// For a game that was dealt, and is not over.
BotRequest request_of(const durak::Game& game);

Json request_json(const BotRequest& request);

// The seat's view as its referee has it: what a request that was read states, and what its history adds.
// Throws InputError if the request contradicts itself.
durak::View checked_view(const BotRequest& request);

// The place in `request.legal` of the move that a level plays. Throws as `checked_view` does.
std::size_t answer_request(const BotRequest& request, int level, std::uint64_t seed, durak::Budget& budget);

}  // namespace faceup::core::api
