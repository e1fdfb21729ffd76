#pragma once

#include "api/operation.hpp"
#include "blackjack/deck.hpp"
#include "messages/help_options.hpp"

namespace faceup::core::api {

inline constexpr Option kDeck{"deck", "DECK", msg::help_deck};
inline constexpr Option kDecks{"decks", "N", msg::help_decks, 1, blackjack::kMostPacks};
inline constexpr Option kShuffleSeed{"seed", "N", msg::help_shuffle_seed};

// The deck that was given on one line or in a column, or else the shuffled packs that were asked for.
blackjack::Deck read_deck(const Arguments& arguments);

}  // namespace faceup::core::api
