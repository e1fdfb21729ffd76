#pragma once

#include <algorithm>

#include "durak/player/learnt/shapes.hpp"
#include "durak/rules/card_sets.hpp"

// What the networks' features are made of. After any change to features the player must be trained again.
namespace faceup::core::durak::learnt {

// A run of rows from `First` on, one for each combination of some counts. Each count has `Sizes` values, and
// the last of them stands for all larger ones too.
template <int First, int... Sizes>
struct Family {
  static constexpr int kEnd = First + (Sizes * ...);

  template <class... Counts>
  static constexpr int row(Counts... counts) {
    int index = 0;
    ((index = index * Sizes + std::min(static_cast<int>(counts), Sizes - 1)), ...);
    return First + index;
  }
};

// Ranks count down from the ace, so that they mean the same in every pack. Those below six share a value.
inline constexpr int kRanks = 10;
constexpr int from_ace(Card card) { return kAce - card.rank(); }

inline constexpr int kPeriods = 4;
constexpr int period(int stock) { return int{stock > 3} + int{stock > 8} + int{stock > 15}; }
constexpr bool is_early(int stock) { return period(stock) > 1; }

constexpr int pack_number(int pack) { return int{pack > 24} + int{pack > 36}; }

constexpr int count_rank(Card card, CardSet cards) { return (CardSet::of_rank(card.rank()) & cards).size(); }
constexpr int count_higher(Card card, CardSet cards) { return (higher_in_suit(card) & cards).size(); }
constexpr int count_lower(Card card, CardSet cards) { return (lower_in_suit(card) & cards).size(); }
constexpr int count_ranks(CardSet cards) { return cards.whole_ranks().size() / kSuitCount; }

}  // namespace faceup::core::durak::learnt
