#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "durak/search/node.hpp"

// What both networks see of a node: a feature for each card in a hand, and a few for the whole. A feature
// is the number of a row. After any change to the features the weights must be fitted again.
namespace faceup::core::durak::search::model {

// Each kind of node has its own upper layers.
inline constexpr int kKinds = 5;
constexpr int kind_of(const Node& node) {
  return node.phase == Phase::kDefend && node.table != node.open ? 4 : static_cast<int>(node.phase);
}

// The first feature of each family.
inline constexpr int kCardFeatures = 0;
inline constexpr int kSizeFeatures = kCardFeatures + 8 * 15 * 9;
inline constexpr int kRuleFeatures = kSizeFeatures + 3 * 12 * 12;
inline constexpr int kGroupFeatures = kRuleFeatures + 5 * kKinds * 4;
inline constexpr int kCoverFeatures = kGroupFeatures + 2 * 3 * 5 * 7 * 4;
inline constexpr int kOpenCardFeatures = kCoverFeatures + 4 * 81;
inline constexpr int kCoarseFeatures = kOpenCardFeatures + 4 * 81;

constexpr int up_to(int most, Cards cards) { return std::min(most, count(cards)); }

// Every card that is higher than one of `cards` in the same suit.
constexpr Cards above(Cards cards) {
  cards <<= 4;
  cards |= cards << 4;
  cards |= cards << 8;
  cards |= cards << 16;
  return cards | cards << 32;
}

// The features of the cards of one hand. Each card is described by how many of the opponent's cards of
// its suit are higher and lower, whether one of the higher ones covers it without allowing a throw, how
// many cards of its rank each hand holds, and whether that rank is on the table. Unless this is inlined, the
// network keeps its sums in memory.
template <class Add>
[[gnu::always_inline]] constexpr void card_features(Cards hand, Cards other, Cards table, Cards trumps,
                                                    int first, Add& add) {
  const Cards one_higher = below(other), two_higher = below(other & one_higher);
  const Cards safe_cover = below(other & ~whole_ranks(hand));
  const Cards one_lower = above(other), two_lower = above(other & one_lower);
  // Four bits a rank, and then the same for each suit.
  const std::uint64_t by_rank =
      3 * ((ranks_held(2, hand) & kFirstSuit) + (ranks_held(3, hand) & kFirstSuit)) + ranks(other) +
      (ranks_held(2, other) & kFirstSuit);
  const Cards on_table = ranks(table);
  std::array<std::uint64_t, 4> by_suit{};
  for (int suit = 0; suit < 4; ++suit) {
    const auto flag = [suit](Cards cards) { return cards >> suit & kFirstSuit; };
    by_suit[suit] =
        3 * (flag(one_higher) + flag(two_higher) + 2 * flag(safe_cover)) + flag(one_lower) + flag(two_lower);
  }
  for (; hand != 0; hand &= hand - 1) {
    const int card = std::countr_zero(hand), rank = card & ~3;
    const std::uint64_t flags = (trumps >> card & 1) * 2 + (on_table >> rank & 1);
    add(first +
        static_cast<int>((flags * 15 + (by_suit[card & 3] >> rank & 15)) * 9 + (by_rank >> rank & 15)));
  }
}

// How many ranks a hand holds, in how many of them every card can be covered, and the opponent's trumps.
constexpr int group_feature(Cards hand, Cards other, const Setting& setting) {
  const int coverable = up_to(4, ranks(hand) & ~ranks(hand & ~setting.covered_by(other)));
  return (coverable * 7 + up_to(6, ranks(hand))) * 4 + up_to(3, other & setting.trumps);
}

// The covers of the open card, by whether they are trumps and allow a throw; and the card's relatives.
template <class Add>
constexpr void open_card_features(const Node& node, const Setting& setting, Add& add) {
  const Cards card = lowest(node.open), covers = node.defender & setting.covers_of(card);
  const Cards throwable = whole_ranks(node.attacker);
  int feature = int{(card & setting.trumps) != 0} * 2 + int{several(node.open)};
  for (const Cards some : {covers & ~setting.trumps, covers & setting.trumps})
    feature = (feature * 3 + up_to(2, some & throwable)) * 3 + up_to(2, some & ~throwable);
  add(kCoverFeatures + feature);

  const Cards rank = whole_ranks(card), plain = node.attacker & rank & ~setting.trumps;
  const Cards suit = node.attacker & suit_of(card);
  feature = int{(plain & ~below(node.defender)) != 0} * 2 + int{(node.attacker & rank & setting.trumps) != 0};
  for (const Cards some : {plain, node.defender & rank, suit & (card - 1), suit & ~(card - 1)})
    feature = feature * 3 + up_to(2, some);
  add(kOpenCardFeatures + feature);
}

template <class Add>
constexpr void for_each_coarse_feature(const Node& node, const Setting& setting, Add& add) {
  card_features(node.attacker, node.defender, node.table, setting.trumps, kCardFeatures, add);
  card_features(node.defender, node.attacker, node.table, setting.trumps, kCardFeatures + 4 * 15 * 9, add);

  const bool taken = node.phase == Phase::kTaken;
  const int stage = taken ? 2 : int{node.table != 0};
  add(kSizeFeatures + (stage * 12 + up_to(11, node.attacker)) * 12 + up_to(11, node.defender));
  add(kGroupFeatures + stage * 280 + group_feature(node.attacker, node.defender, setting));
  add(kGroupFeatures + stage * 280 + 140 + group_feature(node.defender, node.attacker, setting));

  const int question =
      setting.has_draws() ? 1 + int{node.prover_attacks} + 2 * int{setting.rules.transfers} : 0;
  const int room = taken ? int{node.room < count(node.table)}
                         : std::clamp(setting.rules.limit - node.attack_count(), 0, 3);
  add(kRuleFeatures + (question * kKinds + kind_of(node)) * 4 + room);
  if (node.phase == Phase::kDefend) open_card_features(node, setting, add);
}

}  // namespace faceup::core::durak::search::model
