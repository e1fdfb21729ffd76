// The cards of one deal, numbered from the cheapest, and how they bear on each other.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wrong {

constexpr int kHand = 6;
constexpr int kMaxCards = 2 * kHand;
constexpr std::string_view kRanks = "6789TJQKA";
constexpr std::string_view kSuits = "SCDH";

using Cards = unsigned;  // a set: bit i is the i-th cheapest card of the pack

inline Cards bit(int card) { return 1U << card; }
inline int size(Cards cards) { return std::popcount(cards); }
inline int first(Cards cards) { return std::countr_zero(cards); }
inline Cards cheapest(Cards cards) { return cards & -cards; }
inline Cards dearest(Cards cards) { return std::bit_floor(cards); }
inline bool within(Cards part, Cards whole) { return (part & ~whole) == 0; }

inline Cards cheapest(Cards cards, int count) {
  Cards rest = cards;
  for (int i = 0; i < count; ++i) rest &= rest - 1;
  return cards & ~rest;
}

struct Card {
  int rank = 0;
  int suit = 0;
  bool operator==(const Card&) const = default;
};

// Which of two plain cards of one rank a solution takes for the cheaper.
struct Ties {
  std::array<int, 4> suit_costs{0, 1, 2, 3};  // if they are equal, the card that was written first
  bool backwards = false;                     // or last
};

struct Pack {
  Pack(std::vector<Card> unsorted, int trump_suit, const Ties& ties = {})
      : cards(std::move(unsorted)), trump(trump_suit) {
    const auto cost = [&](Card card) {
      return (card.suit == trump ? 100 : 0) + card.rank * 4 + ties.suit_costs[card.suit];
    };
    if (ties.backwards) std::reverse(cards.begin(), cards.end());
    std::stable_sort(cards.begin(), cards.end(), [&](Card a, Card b) { return cost(a) < cost(b); });
    for (int i = 0; i < count(); ++i) {
      if (cards[i].suit == trump) trumps |= bit(i);
      for (int j = 0; j < count(); ++j) {
        if (cards[j].rank == cards[i].rank) same_rank[i] |= bit(j);
        if (cards[j].suit == cards[i].suit) same_suit[i] |= bit(j);
        if (cards[j].rank > cards[i].rank) higher[i] |= bit(j);
      }
    }
  }

  int count() const { return static_cast<int>(cards.size()); }
  Cards all() const { return bit(count()) - 1; }
  Cards covers(int card) const { return (same_suit[card] & higher[card]) | (trumps & ~same_suit[card]); }

  Cards of_ranks(Cards some) const {
    Cards matching = 0;
    for (; some != 0; some &= some - 1) matching |= same_rank[first(some)];
    return matching;
  }

  std::vector<Card> cards;
  int trump;
  Cards trumps = 0;
  std::array<Cards, kMaxCards> same_rank{}, same_suit{}, higher{};
};

struct Deal {
  Pack pack;
  Cards attacker;  // the defender has the rest

  Cards defender() const { return pack.all() & ~attacker; }

  // The contest's format, on one line.
  std::string text() const {
    std::string line = std::to_string(size(attacker)) + ' ' + std::to_string(size(defender()));
    line += {' ', kSuits[pack.trump]};
    for (Cards hand : {attacker, defender()}) {
      for (; hand != 0; hand &= hand - 1) {
        const Card card = pack.cards[first(hand)];
        line += {' ', kRanks[card.rank], kSuits[card.suit]};
      }
    }
    return line;
  }
};

// The first `attackers` cards go to the attacker.
inline Deal deal_out(const std::vector<Card>& cards, int attackers, int trump, const Ties& ties = {}) {
  Deal deal{Pack(cards, trump, ties), 0};
  const auto end = cards.begin() + attackers;
  for (int i = 0; i < deal.pack.count(); ++i) {
    if (std::find(cards.begin(), end, deal.pack.cards[i]) != end) deal.attacker |= bit(i);
  }
  return deal;
}

}  // namespace wrong
