#pragma once

#include "api/operation.hpp"
#include "blackjack/deck.hpp"

namespace faceup::core::api {

inline constexpr Option kDeck{"deck", "DECK", "The cards in the order in which they are dealt"};
inline constexpr Option kDecks{"decks", "N",
                               "Shuffle N 52-card packs, up to 64, in place of a deck; needs a seed", 1,
                               blackjack::kMostPacks};
inline constexpr Option kShuffleSeed{"seed", "N", "The shuffle's seed"};

// The deck that was given on one line or in a column, or else the shuffled packs that were asked for.
blackjack::Deck read_deck(const Arguments& arguments);

}  // namespace faceup::core::api
