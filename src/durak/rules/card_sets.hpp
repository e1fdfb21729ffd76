#pragma once

#include "durak/rules/position.hpp"

// The cards of the whole pack that stand in some relation to one card.
namespace faceup::core::durak {

constexpr CardSet trumps_of(Trump trump) { return trump ? CardSet::of_suit(*trump) : CardSet{}; }

constexpr CardSet lower_in_suit(Card card) {
  return CardSet::of_suit(card.suit()) & CardSet::from_bits((1ULL << card.index()) - 1);
}
constexpr CardSet higher_in_suit(Card card) {
  return CardSet::of_suit(card.suit()) & CardSet::from_bits(~1ULL << card.index());
}

constexpr CardSet covers_of(Card card, CardSet trumps) {
  return trumps.contains(card) ? higher_in_suit(card) : higher_in_suit(card) | trumps;
}

// A plain card is cheaper than a higher one, and than any trump.
constexpr CardSet cheaper_than(Card card, CardSet trumps) {
  const CardSet lower = CardSet::from_bits((1ULL << (card.index() & ~3)) - 1);
  return trumps.contains(card) ? lower | (CardSet::from_bits((1ULL << kCardCount) - 1) - trumps)
                               : lower - trumps;
}

}  // namespace faceup::core::durak
