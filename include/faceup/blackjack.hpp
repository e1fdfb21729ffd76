#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "faceup/call.hpp"
#include "faceup/error.hpp"

// Blackjack from a known deck. A deck is one line of cards in the order in which they are dealt, such as
// "Q649T", and cards come back in that spelling. Any number of threads may call these functions at once.
namespace faceup::blackjack {

// One number of draws, and what comes of it.
struct Play {
  int draws = 0;
  std::string player_cards{}, dealer_cards{};
  int player = 0;
  // Both are empty where the deck cannot finish the play, except that 21 always wins.
  std::optional<int> dealer{};
  std::optional<bool> win{};
};

struct FirstRound {
  bool win = false;
  std::vector<Play> plays{};  // from no draw to the first bust, or to the deck's last card
};

// Whether some number of draws wins the first round, by the contest's rules.
FACEUP_API FirstRound solve(std::string_view deck);
// The same with the options of `faceup blackjack solve`: {{"hit_soft_17", true}}.
FACEUP_API FirstRound solve_with(std::string_view deck, const Options& rules);

enum class Decision : std::uint8_t { kStand, kHit, kDouble, kSplit, kSurrender, kInsure };

FACEUP_API std::string to_string(Decision decision);

struct Hand {
  std::string cards{};
  int total = 0;
  std::vector<Decision> decisions{};  // a split is listed with the hand that goes on
  double gain = 0;                    // the first hand's includes the insurance
};

struct Round {
  std::size_t first_card = 0;  // its place in the deck, counted from 1
  std::vector<Hand> hands{};
  std::string dealer_cards{};
  int dealer = 0;
  double gain = 0, running_total = 0;
  bool sacrifice = false;  // another play gains more in this round, but less over the shoe
  bool voided = false;     // the player stood on his first two cards and the dealer ran out: it counts 0
};

struct Shoe {
  double profit = 0;
  std::vector<Round> rounds{};  // of one best play
};

// The best play through a whole shoe, at a stake of 1 a round. The rules are the options of
// `faceup blackjack shoe`, such as {{"insurance", true}}.
FACEUP_API Shoe shoe_with(std::string_view deck, const Options& rules = {});

// 1 to 64 packs, shuffled together as the command line does it.
FACEUP_API std::string shuffled(int decks, std::uint64_t seed);

// The exact chance that 1 to 64 packs, shuffled together, are a deck that `solve` cannot win.
FACEUP_API double odds(int decks = 1);

}  // namespace faceup::blackjack
