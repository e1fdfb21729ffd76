#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "durak/rules/position.hpp"
#include "durak/rules/rules.hpp"

namespace faceup::core::durak {

enum class Verb : std::uint8_t { kLead, kThrow, kCover, kTransfer, kTake, kDone };

struct Move {
  Verb verb = Verb::kDone;
  CardSet cards{};  // what leaves the mover's hand: one card for a throw or a cover
  Card target{};    // for a cover, the open card that it covers

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

// A move as it was played: see `why_illegal` for what that allows.
struct PlayedMove {
  std::vector<Move> steps;  // one, or several covers made at once
  bool implied = false;     // a `done` that the record left out
};

// Who makes such moves.
constexpr Role role_of(Verb verb) {
  return verb == Verb::kCover || verb == Verb::kTransfer || verb == Verb::kTake ? Role::kDefender
                                                                                : Role::kAttacker;
}

// The result if the game is over, in the roles of `position`.
std::optional<Winner> outcome(const Position& position, const Rules& rules);

// How many more attacking cards the two bounds allow on the table.
int attack_room(const Position& position, const Rules& rules);

// Every lead and transfer, and every single throw and cover; none once the game is over.
// Card moves come first, by rising cards (covers by the open card first, and before transfers), then take or
// done.
std::vector<Move> legal_moves(const Position& position, const Rules& rules);

// The position after a legal move. `done` also fills the hands from the stock.
Position play(Position position, const Rules& rules, const Move& move);

// Whether the attacker of `position` is the defender after `move`.
constexpr bool swaps_roles(const Position& position, const Move& move) {
  return move.verb == Verb::kTransfer || (move.verb == Verb::kDone && !position.taking);
}

}  // namespace faceup::core::durak
