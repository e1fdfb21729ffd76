#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "durak/rules/position.hpp"
#include "durak/rules/rules.hpp"

namespace faceup::core::durak::search {

// Cards as in CardSet, four bits a rank, with the trump as the last suit. Once the stock is gone
// they are renamed further: see `normalize`.
using Cards = std::uint64_t;
inline constexpr Cards kFirstSuit = 0x1111111111111, kLastSuit = kFirstSuit << 3, kPack = kFirstSuit * 15;

constexpr int count(Cards cards) { return std::popcount(cards); }
constexpr Cards lowest(Cards cards) { return cards & (0 - cards); }
constexpr bool several(Cards cards) { return (cards & (cards - 1)) != 0; }
// The first suit's card of every rank that occurs.
constexpr Cards ranks(Cards cards) {
  cards |= cards >> 2;
  return (cards | cards >> 1) & kFirstSuit;
}
constexpr Cards whole_ranks(Cards cards) { return ranks(cards) * 15; }
// The number of cards of each rank, in that rank's four bits.
constexpr std::uint64_t rank_counts(Cards cards) {
  cards -= cards >> 1 & kFirstSuit * 5;
  return (cards & kFirstSuit * 3) + (cards >> 2 & kFirstSuit * 3);
}
// Every card of the ranks of which `hand` holds at least two, or three.
constexpr Cards ranks_held(int times, Cards hand) {
  return ((rank_counts(hand) + kFirstSuit * (4 - times)) >> 2 & kFirstSuit) * 15;
}
constexpr Cards suit_of(Cards card) { return kFirstSuit << (std::countr_zero(card) & 3); }
// The cards of the suit of `card` that are higher.
constexpr Cards higher_than(Cards card) { return (card * kFirstSuit) ^ card; }
// Every card that is lower than one of `cards` in the same suit.
constexpr Cards below(Cards cards) {
  cards >>= 4;
  cards |= cards >> 4;
  cards |= cards >> 8;
  cards |= cards >> 16;
  return cards | cards >> 32;
}

// What stays the same throughout one search.
struct Setting {
  Rules rules;
  Cards trumps = 0;  // kLastSuit, or none
  // The last so many cards of the stock. A node only counts those that are left.
  std::array<Cards, kCardCount + 1> stock{};

  // What a hand of `size` cards draws from a stock that has `left`, which are counted down.
  constexpr Cards draw(int size, std::uint8_t& left) const {
    const Cards before = stock[left];
    left -= std::clamp(rules.hand - size, 0, int{left});
    return before ^ stock[left];
  }
  constexpr void fill(Cards& hand, std::uint8_t& left) const { hand |= draw(count(hand), left); }
  [[nodiscard]] constexpr Cards covers_of(Cards card) const {
    const Cards higher = higher_than(card);
    return (card & trumps) != 0 ? higher : higher | trumps;
  }
  // Every card that some card of `hand` covers.
  [[nodiscard]] constexpr Cards covered_by(Cards hand) const {
    return below(hand) | ((hand & trumps) != 0 ? kPack & ~trumps : 0);
  }
  [[nodiscard]] constexpr Cards covered_by_card(Cards card) const {
    const Cards lower = (card - 1) & suit_of(card);
    return (card & trumps) != 0 ? lower | (kPack & ~trumps) : lower;
  }
  // The highest trump of `cards`, or else their highest card: the likeliest to have no cover.
  [[nodiscard]] constexpr Cards strongest(Cards cards) const {
    return std::bit_floor((cards & trumps) != 0 ? cards & trumps : cards);
  }
  // Without draws, "the attacker wins" and "the defender does not" are one question.
  [[nodiscard]] constexpr bool has_draws() const {
    return rules.transfers || rules.both_out == BothOut::kDraw;
  }
};

enum class Phase : std::uint8_t {
  kLead,    // the table is empty
  kDefend,  // a card is open
  kThrow,   // every card is covered
  kTaken,   // the defender has picked up the table, and may be given more
};

// A position in a game of two results. One player, the prover, has to win; a draw counts as a win for
// the other.
struct Node {
  static constexpr std::uint8_t kAnyTransfers = 63;

  Cards attacker = 0, defender = 0;
  // Every card on the table. In kTaken instead the attacker's cards that may still be thrown.
  Cards table = 0;
  Cards open = 0;
  // Cards that the defender has passed over while covering several ranks: see `Successors::covers`.
  Cards withheld = 0;
  Phase phase = Phase::kLead;
  std::uint8_t room = 0;  // in kTaken, how many cards may still be thrown
  bool prover_attacks = true;
  // How often the prover may still transfer before the next discard.
  std::uint8_t transfers_left = kAnyTransfers;
  std::uint8_t stock = 0;  // how many cards are left in it

  friend constexpr bool operator==(const Node&, const Node&) = default;

  [[nodiscard]] constexpr bool attacker_moves() const { return phase != Phase::kDefend; }
  [[nodiscard]] constexpr bool prover_moves() const { return prover_attacks == attacker_moves(); }
  [[nodiscard]] constexpr int attack_count() const { return (count(table) + count(open)) / 2; }
  // Whether the attacker has it if both go out in this round.
  [[nodiscard]] constexpr bool attacker_wins_tie(const Setting& setting) const {
    return setting.rules.both_out == BothOut::kAttacker || !prover_attacks;
  }
};

Setting make_setting(const Position& position, const Rules& rules);
Node make_node(const Position& position, const Rules& rules, Role prover);

}  // namespace faceup::core::durak::search
