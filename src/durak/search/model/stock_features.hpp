#pragma once

#include <algorithm>

#include "durak/search/model/fine_features.hpp"

// What the large network also sees while there is a stock: the draws that are in sight.
namespace faceup::core::durak::search::model {

inline constexpr int kPhases = 4, kFates = 8;
// The first feature of each family.
inline constexpr int kProspectFeatures = kFineFeatures;
inline constexpr int kStockCardFeatures = kProspectFeatures + 2 * 2 * 5 * 7 * 3;
inline constexpr int kFateFeatures = kStockCardFeatures + 3 * 2 * 81;
inline constexpr int kShortfallFeatures = kFateFeatures + kPhases * kFates * 3 * 3;
inline constexpr int kTrumpFeatures = kShortfallFeatures + kPhases * 6 * 6 * 5;
inline constexpr int kNextGroupFeatures = kTrumpFeatures + 64 + 2 * 25;
inline constexpr int kLengthFeatures = kNextGroupFeatures + 2 * 280;
inline constexpr int kStockFeatures = kLengthFeatures + 13;

// Who draws what if the round ends as soon as it can without a new take.
struct Draws {
  constexpr Draws(const Node& node, const Setting& setting)
      : attacker_short(setting.rules.hand - count(node.attacker) + int{node.phase == Phase::kLead}),
        defender_short(setting.rules.hand - count(node.defender) + int{node.phase == Phase::kLead} +
                       count(node.open)),
        between(node.stock - std::clamp(attacker_short, 0, int{node.stock})),
        left(between - std::clamp(defender_short, 0, between)),
        attacker(setting.stock[node.stock] ^ setting.stock[between]),
        defender(setting.stock[between] ^ setting.stock[left]) {}

  int attacker_short, defender_short;  // of a full hand
  int between, left;                   // the stock's size after the first hand is filled, and after both
  Cards attacker, defender;
};

// Each card of a hand against what is to come: the higher cards of its suit that the opponent has or may
// draw, the higher ranks in play, and whether its own next draw or the rest of the stock holds its rank.
template <class Add>
constexpr void prospect_features(Cards hand, Cards drawn, Cards against, const Node& node,
                                 const Setting& setting, int first, Add& add) {
  const Cards stock = setting.stock[node.stock], all_ranks = ranks(node.attacker | node.defender | stock);
  const Cards soon = whole_ranks(drawn), ever = whole_ranks(stock);
  for (; hand != 0; hand &= hand - 1) {
    const Cards card = lowest(hand);
    const int height = up_to(6, all_ranks & ~(2 * card - 1)),
              mates = int{(card & soon) != 0} + int{(card & ever) != 0};
    add(first +
        ((int{(card & setting.trumps) != 0} * 5 + up_to(4, against & higher_than(card))) * 7 + height) * 3 +
        mates);
  }
}

// Each card of the stock twice: how it stands to the two hands, and how good it is and how soon it comes.
template <class Add>
constexpr void stock_card_features(const Node& node, const Setting& setting, const Draws& draws, Add& add) {
  const Cards in_play = node.attacker | node.defender | setting.stock[node.stock];
  for (int place = node.stock; place > 0; --place) {
    const Cards card = setting.stock[place] ^ setting.stock[place - 1];
    const Cards higher = higher_than(card), rank = whole_ranks(card);
    const int trump = int{(card & setting.trumps) != 0};
    const int fate =
        place > draws.left ? int{place <= draws.between} : std::min(kFates - 1, 2 + draws.left - place);
    int feature = std::min(fate, 2) * 2 + trump;
    for (const Cards some :
         {node.attacker & higher, node.defender & higher, node.attacker & rank, node.defender & rank})
      feature = feature * 3 + up_to(2, some);
    add(kStockCardFeatures + feature);
    const int kind = place == 1 ? 2 : trump;
    add(kFateFeatures + ((static_cast<int>(node.phase) * kFates + fate) * 3 + kind) * 3 +
        (up_to(3, in_play & higher) + 1) / 2);
  }
}

// Who has the three best trumps after the draw, and how many each has.
template <class Add>
constexpr void trump_features(Cards attacker, Cards defender, Cards rest, const Setting& setting, Add& add) {
  int feature = 0;
  Cards trumps = (attacker | defender | rest) & setting.trumps;
  for (int i = 0; i < 3; ++i) {
    const Cards best = std::bit_floor(trumps);
    trumps ^= best;
    feature = feature * 4 + int{(best & attacker) != 0} + 2 * int{(best & defender) != 0} +
              3 * int{(best & rest) != 0};
  }
  add(kTrumpFeatures + feature);
  add(kTrumpFeatures + 64 + (int{rest != 0} * 5 + up_to(4, attacker & setting.trumps)) * 5 +
      up_to(4, defender & setting.trumps));
}

template <class Add>
constexpr void for_each_stock_feature(const Node& node, const Setting& setting, Add& add) {
  const Draws draws(node, setting);
  const Cards attacker = node.attacker | draws.attacker, defender = node.defender | draws.defender;
  const Cards rest = setting.stock[draws.left];
  prospect_features(node.attacker, draws.attacker, defender | rest, node, setting, kProspectFeatures, add);
  prospect_features(node.defender, draws.defender, attacker | rest, node, setting,
                    kProspectFeatures + 2 * 5 * 7 * 3, add);
  stock_card_features(node, setting, draws, add);
  trump_features(attacker, defender, rest, setting, add);

  const auto shortfall = [](int cards) { return std::clamp(cards, -1, 4) + 1; };
  const int hands = (static_cast<int>(node.phase) * 6 + shortfall(draws.attacker_short)) * 6 +
                    shortfall(draws.defender_short);
  add(kShortfallFeatures + hands * 5 + std::min(5, int{node.stock}) - 1);
  const int groups = kNextGroupFeatures + 280 * int{node.phase == Phase::kTaken};
  add(groups + group_feature(attacker, defender, setting));
  add(groups + 140 + group_feature(defender, attacker, setting));
  add(kLengthFeatures + std::min(12, draws.left));
}

}  // namespace faceup::core::durak::search::model
