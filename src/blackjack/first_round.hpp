#pragma once

#include <optional>
#include <vector>

#include "blackjack/hand.hpp"
#include "blackjack/rules.hpp"

// The contest's question: does some number of draws win the first round?
namespace faceup::core::blackjack {

// One number of draws, and what comes of it.
struct Play {
  int draws = 0;
  // After the player's bust the dealer keeps two cards.
  Deck player_cards{}, dealer_cards{};
  int player = 0;
  // Empty where the deck ends before the dealer's hand does; 21 wins all the same.
  std::optional<int> dealer{};
  std::optional<bool> win{};
};

struct Explanation {
  bool win = false;
  // From no draw to the first bust, or to the deck's last card.
  std::vector<Play> plays{};
};

// Of `rules`, only how the dealer draws is read. Both throw InputError if the deck is too short to tell.
bool can_win(DeckView deck, const Rules& rules = kContestRules);
Explanation explain(DeckView deck, const Rules& rules = kContestRules);

// Throws InputError if the deck cannot even be dealt.
void require_deal(DeckView deck);

}  // namespace faceup::core::blackjack
