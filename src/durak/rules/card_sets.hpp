#pragma once

#include <optional>

#include "durak/rules/position.hpp"

// The cards of the whole pack that stand in some relation to one card.
namespace faceup::core::durak {

constexpr CardSet trumps_of(Trump trump) { return trump ? CardSet::of_suit(*trump) : CardSet{}; }

constexpr int count_ranks(CardSet cards) { return cards.whole_ranks().size() / kSuitCount; }

constexpr CardSet lower_in_suit(Card card) {
  return CardSet::of_suit(card.suit()) & CardSet::from_bits((1ULL << card.index()) - 1);
}
constexpr CardSet higher_in_suit(Card card) {
  return CardSet::of_suit(card.suit()) & CardSet::from_bits(~1ULL << card.index());
}

constexpr CardSet covers_of(Card card, CardSet trumps) {
  return trumps.contains(card) ? higher_in_suit(card) : higher_in_suit(card) | trumps;
}

// The fewest trumps with which a hand covers all these cards, if it can.
constexpr std::optional<int> trumps_for_covers(CardSet open, CardSet hand, CardSet trumps) {
  int spent = 0;
  // The trumps come first, since they have the fewest covers.
  for (const CardSet part : {open & trumps, open - trumps}) {
    for (const Card card : part) {
      const CardSet covers = covers_of(card, trumps) & hand, plain = covers - trumps;
      if (covers.empty()) return std::nullopt;
      spent += int{plain.empty()};
      hand.erase((plain.empty() ? covers : plain).lowest());
    }
  }
  return spent;
}

// A plain card is cheaper than a higher one, and than any trump.
constexpr CardSet cheaper_than(Card card, CardSet trumps) {
  const CardSet lower = CardSet::from_bits((1ULL << (card.index() & ~3)) - 1);
  return trumps.contains(card) ? lower | (CardSet::from_bits((1ULL << kCardCount) - 1) - trumps)
                               : lower - trumps;
}

}  // namespace faceup::core::durak
