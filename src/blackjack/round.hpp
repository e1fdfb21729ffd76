#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "blackjack/rules.hpp"

namespace faceup::core::blackjack {

// What the player does with a two-card hand: a number of draws, or one of the three below.
using Step = std::uint8_t;
inline constexpr Step kDoubleStep = 29, kSplitStep = 30, kSurrenderStep = 31;

// A whole round's play.
struct Plan {
  static constexpr int kMostSteps = 2 * kMostHands - 1;

  std::array<Step, kMostSteps> steps{};  // one for each hand and each split, in the order taken
  bool insured = false;
};

enum class Decision : std::uint8_t { kStand, kHit, kDouble, kSplit, kSurrender, kInsure };

// "stand", "hit", "double", "split", "surrender" or "insure".
std::string_view name(Decision decision);

struct PlayedHand {
  Deck cards{};
  // Only what the player chose: nobody stands on a bust. A split is listed with the hand that goes on.
  // Insurance is the first decision of the first hand, and a part of its gain.
  std::vector<Decision> decisions{};
  Money gain = 0;
};

struct Round {
  std::size_t start = 0, end = 0;  // the round uses deck[start] to deck[end - 1]
  std::vector<PlayedHand> hands{};
  Deck dealer_cards{};
  Money gain = 0;
  bool natural = false;  // a natural on either side ended it
  bool voided = false;   // the player stood on his first two cards, and the dealer ran out
};

// Whether a natural ends the round that starts at `deck[start]` before the player can draw. Such a round
// takes four cards, with a hole card or without.
constexpr bool has_natural(DeckView deck, std::size_t start, const Rules& rules) {
  return rules.casino() && (is_natural(deck[start], deck[start + 2]) ||
                            (!rules.no_hole_card && is_natural(deck[start + 1], deck[start + 3])));
}

// The gain of a round that a natural ends.
constexpr Money natural_gain(Hand player, Hand dealer, const Rules& rules) {
  if (player.total() == dealer.total()) return 0;
  return player.total() == kBestTotal ? rules.natural_pays : -kStake;
}

// Deals a round from `deck[start]` on and plays a plan that RoundSearch found there.
Round play_round(DeckView deck, std::size_t start, const Plan& plan, const Rules& rules);

}  // namespace faceup::core::blackjack
