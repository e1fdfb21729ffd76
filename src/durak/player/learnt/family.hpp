#pragma once

#include <algorithm>

#include "durak/game/scene.hpp"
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

// The ace and the king, three more ranks, and the rest.
constexpr int rank_class(Card card) { return (from_ace(card) + 1) / 3; }

// How far a game has come, from its end at 0. The later two periods count as early.
inline constexpr int kPeriods = 4;
inline int period(const Scene& scene, int stock) {
  if (scene.two_left()) return int{stock > 3} + int{stock > 8} + int{stock > 15};
  return stock > 0 ? 2 + int{stock > 6} : int{scene.players_left() > 3};
}

// The attacker, the defender, the player after him, or another.
inline constexpr int kPlaces = 4;
inline int place_of(const Scene& scene, Seat seat) {
  if (seat == scene.attacker) return 0;
  return seat == scene.defender ? 1 : seat == scene.after(scene.defender) ? 2 : 3;
}

// The last seat before this one that is still in the game.
inline Seat before(const Scene& scene, Seat seat) {
  Seat last = seat;
  while (scene.after(last) != seat) last = scene.after(last);
  return last;
}

// A hand covers a card in its suit, or only with a trump, or not at all.
inline constexpr int kAnswers = 3;
constexpr int answer(Card card, CardSet hand, CardSet trumps) {
  if (!(higher_in_suit(card) & hand).empty()) return 0;
  return trumps.contains(card) || (hand & trumps).empty() ? 2 : 1;
}

constexpr int pack_number(int pack) { return int{pack > 24} + int{pack > 36}; }

constexpr int count_rank(Card card, CardSet cards) { return (CardSet::of_rank(card.rank()) & cards).size(); }
constexpr int count_higher(Card card, CardSet cards) { return (higher_in_suit(card) & cards).size(); }
constexpr int count_lower(Card card, CardSet cards) { return (lower_in_suit(card) & cards).size(); }

}  // namespace faceup::core::durak::learnt
