#include "durak/rules/moves.hpp"

#include <algorithm>
#include <utility>

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
namespace {

// Adds a move for each non-empty subset of `cards` with at most `most` cards.
void add_subsets(std::vector<Move>& moves, Verb verb, CardSet cards, int most) {
  const std::uint64_t all = cards.bits();
  for (std::uint64_t bits = all & (0 - all); bits != 0; bits = (bits - all) & all) {
    const CardSet subset = CardSet::from_bits(bits);
    if (subset.size() <= most) moves.push_back({verb, subset});
  }
}

// After a discard the roles have already swapped. Whoever attacked in the round draws first.
void end_round(Position& position, const Rules& rules) {
  if (position.taking) position.defender |= position.table.cards();
  fill(position.taking ? position.attacker : position.defender, position.stock, rules);
  fill(position.taking ? position.defender : position.attacker, position.stock, rules);
  position.table = {};
  position.taking = false;
}

}  // namespace

std::optional<Winner> outcome(const Position& position, const Rules& rules) {
  if (!position.table.empty()) return std::nullopt;
  if (position.attacker.empty() && position.defender.empty()) {
    // Only a discard empties both hands, so the player who attacked last is now the defender.
    return rules.both_out == BothOut::kDraw ? Winner::kDraw : Winner::kDefender;
  }
  if (position.attacker.empty()) return Winner::kAttacker;
  if (position.defender.empty()) return Winner::kDefender;
  return std::nullopt;
}

int fill(CardSet& hand, Stock& stock, const Rules& rules) {
  const int count = std::clamp(rules.hand - hand.size(), 0, stock.size());
  for (int left = count; left > 0; --left) hand.insert(stock.draw());
  return count;
}

void add_moves(std::vector<Move>& moves, Role role, CardSet hand, const Table& table, Trump trump, int room) {
  if (table.empty()) {
    for (CardSet rest = hand; !rest.empty();) {
      const CardSet rank = CardSet::of_rank(rest.lowest().rank());
      add_subsets(moves, Verb::kLead, rest & rank, room);
      rest -= rank;
    }
    return;
  }
  const CardSet fitting = room > 0 ? hand & table.cards().whole_ranks() : CardSet{};
  if (role == Role::kAttacker) {
    for (const Card card : fitting) moves.push_back({Verb::kThrow, {card}});
    moves.push_back({Verb::kDone});
    return;
  }
  for (const Card card : table.open()) {
    for (const Card cover : hand& covers_of(card, trumps_of(trump)))
      moves.push_back({Verb::kCover, {cover}, card});
  }
  add_subsets(moves, Verb::kTransfer, fitting, room);
  moves.push_back({Verb::kTake});
}

std::vector<Move> legal_moves(const Position& position, const Rules& rules) {
  std::vector<Move> moves;
  if (outcome(position, rules)) return moves;
  moves.reserve(kUsualMostMoves);
  const Role role = position.to_move();
  const bool may_attack = role == Role::kAttacker || (rules.transfers && position.table.covered().empty());
  const int room = may_attack ? attack_room(position.table, position.hand(other(role)).size(), rules) : 0;
  add_moves(moves, role, position.hand(role), position.table, position.trump, room);
  return moves;
}

Position play(Position position, const Rules& rules, const Move& move) {
  if (swaps_roles(position, move)) std::swap(position.attacker, position.defender);
  switch (move.verb) {
    case Verb::kLead:
    case Verb::kThrow:
    case Verb::kTransfer:
      position.attacker -= move.cards;
      position.table.attack(move.cards);
      break;
    case Verb::kCover:
      position.defender -= move.cards;
      position.table.cover(move.target, move.cards.lowest());
      break;
    case Verb::kTake:
      position.taking = true;
      break;
    case Verb::kDone:
      end_round(position, rules);
      break;
  }
  return position;
}

}  // namespace faceup::core::durak
