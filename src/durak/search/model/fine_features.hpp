#pragma once

#include <algorithm>

#include "durak/search/model/coarse_features.hpp"

// What only the large network sees of the hands and the table.
namespace faceup::core::durak::search::model {

// How many of a suit's highest cards its pattern shows.
inline constexpr int kPlainPattern = 7, kTrumpPattern = 8;
// The first feature of each family.
inline constexpr int kDuelFeatures = kCoarseFeatures;
inline constexpr int kSuitFeatures = kDuelFeatures + 4 * 4 * 5 * 16;
inline constexpr int kRankFeatures = kSuitFeatures + (2 << kPlainPattern) + (2 << kTrumpPattern);
inline constexpr int kTableFeatures = kRankFeatures + 4 * 125;
inline constexpr int kLongHandFeatures = kTableFeatures + 8 * 27;
inline constexpr int kFineFeatures = kLongHandFeatures + 2 * 11;

constexpr int any(Cards cards) { return cards != 0 ? 1 : 0; }

// Each card of a hand: who holds more of the cards above it, who has the rank of its cheapest cover, and the
// best other card of its rank in each hand (plain, the top of its suit against the other hand, or a trump).
template <class Add>
constexpr void duel_features(Cards hand, Cards other, Cards trumps, int first, Add& add) {
  const Cards tops = (hand & ~below(other)) | (other & ~below(hand));
  const Cards own_ranks = whole_ranks(hand), other_pairs = ranks_held(2, other);
  const auto best = [&](Cards cards) {
    return std::max(any(cards) + any(cards & tops), 3 * any(cards & trumps));
  };
  for (Cards rest = hand; rest != 0; rest &= rest - 1) {
    const Cards card = lowest(rest), higher = higher_than(card), mates = whole_ranks(card) ^ card;
    const Cards cover = lowest(other & higher);
    const int surplus = std::clamp(count(other & higher) - count(hand & higher), -1, 2) + 1;
    const int cover_kind = any(cover) + any(cover & other_pairs) + 2 * any(cover & own_ranks);
    add(first + ((any(card & trumps) * 4 + surplus) * 5 + cover_kind) * 16 + best(hand & mates) * 4 +
        best(other & mates));
  }
}

// Who holds each card of a suit, from the top.
constexpr int suit_pattern(Cards attacker, Cards suit, int longest) {
  int pattern = 1;
  for (; suit != 0 && pattern >> longest == 0; suit ^= std::bit_floor(suit))
    pattern = 2 * pattern + any(attacker & std::bit_floor(suit));
  return pattern;
}

// Each rank: who has its trump and whether that can be covered, and the same for each hand's plain cards.
template <class Add>
constexpr void rank_features(const Node& node, const Setting& setting, Add& add) {
  const Cards tops = (node.attacker & ~below(node.defender)) | (node.defender & ~below(node.attacker));
  const auto plain = [tops](Cards cards) { return any(cards) + any(cards & tops) + 2 * int{several(cards)}; };
  for (Cards rest = ranks(node.attacker | node.defender); rest != 0; rest &= rest - 1) {
    const Cards rank = lowest(rest) * 15, trump = rank & setting.trumps, others = rank ^ trump;
    const int holder = any(trump & node.attacker) + 3 * any(trump & node.defender) + any(trump & tops);
    const int context = 2 * int{setting.rules.transfers} + any(rank & node.table);
    add(kRankFeatures + ((context * 5 + holder) * 5 + plain(others & node.attacker)) * 5 +
        plain(others & node.defender));
  }
}

// Each card that the defender would pick up: the attacker's cards below it, above it, and of its rank.
template <class Add>
constexpr void table_features(const Node& node, const Setting& setting, Add& add) {
  for (Cards rest = node.table; rest != 0; rest &= rest - 1) {
    const Cards card = lowest(rest), rank = whole_ranks(card);
    int feature = any(card & setting.trumps) * 4 + any(card & node.open) * 2 + any(node.defender & rank);
    for (const Cards some : {suit_of(card) & (card - 1), higher_than(card), rank})
      feature = feature * 3 + up_to(2, node.attacker & some);
    add(kTableFeatures + feature);
  }
}

template <class Add>
constexpr void for_each_fine_feature(const Node& node, const Setting& setting, Add& add) {
  duel_features(node.attacker, node.defender, setting.trumps, kDuelFeatures, add);
  duel_features(node.defender, node.attacker, setting.trumps, kDuelFeatures + 2 * 4 * 5 * 16, add);
  for (int index = 0; index < kSuitCount; ++index) {
    const Cards suit = kFirstSuit << index, held = suit & (node.attacker | node.defender);
    add(suit == setting.trumps
            ? kSuitFeatures + (2 << kPlainPattern) + suit_pattern(node.attacker, held, kTrumpPattern)
            : kSuitFeatures + suit_pattern(node.attacker, held, kPlainPattern));
  }
  rank_features(node, setting, add);
  table_features(node, setting, add);
  add(kLongHandFeatures + std::clamp(count(node.attacker) - 10, 0, 10));
  add(kLongHandFeatures + 11 + std::clamp(count(node.defender) - 10, 0, 10));
}

}  // namespace faceup::core::durak::search::model
