#pragma once

#include <algorithm>
#include <cstddef>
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

// Who makes such moves.
constexpr Role role_of(Verb verb) {
  return verb == Verb::kCover || verb == Verb::kTransfer || verb == Verb::kTake ? Role::kDefender
                                                                                : Role::kAttacker;
}

// The result if the game is over, in the roles of `position`.
std::optional<Winner> outcome(const Position& position, const Rules& rules);

// How many more attacking cards the two bounds allow on the table, against a hand of that size.
constexpr int attack_room(const Table& table, int hand_size, const Rules& rules) {
  return std::min(hand_size - table.open().size(), rules.limit - table.attack_count());
}
constexpr int attack_room(const Position& position, const Rules& rules) {
  return attack_room(position.table, position.defender.size(), rules);
}

// Draws until the hand is full or the stock is gone, and returns how many cards that took.
int fill(CardSet& hand, Stock& stock, const Rules& rules);

inline constexpr std::size_t kUsualMostMoves = 16;

// Adds the moves of a player in his turn, who has `room` for so many attacking cards: every lead and
// transfer, and every single throw and cover. Card moves come first, by rising cards (covers by the open card
// first, and before transfers), then take or done.
void add_moves(std::vector<Move>& moves, Role role, CardSet hand, const Table& table, Trump trump, int room);

// None once the game is over.
std::vector<Move> legal_moves(const Position& position, const Rules& rules);

// The position after a legal move. `done` also fills the hands from the stock.
Position play(Position position, const Rules& rules, const Move& move);

// Whether the attacker of `position` is the defender after `move`.
constexpr bool swaps_roles(const Position& position, const Move& move) {
  return move.verb == Verb::kTransfer || (move.verb == Verb::kDone && !position.taking);
}

}  // namespace faceup::core::durak
