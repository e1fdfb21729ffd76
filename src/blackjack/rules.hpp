#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "blackjack/hand.hpp"
#include "blackjack/money.hpp"

namespace faceup::core::blackjack {

// kContest has draws alone, and a tie wins. kCasino adds naturals, doubles and splits, and a tie pays 0.
enum class RuleSet : std::uint8_t { kContest, kCasino };

constexpr std::string_view name(RuleSet set) { return set == RuleSet::kContest ? "contest" : "casino"; }
// Throws InputError for any other name.
RuleSet read_rule_set(std::string_view word);

// The totals of two cards that may double.
enum class DoubleOn : std::uint8_t { kAny, kNineToEleven, kTenOrEleven };

inline constexpr std::size_t kShortestCharlie = 5, kLongestCharlie = 7;

struct Rules {
  RuleSet set = RuleSet::kCasino;
  // In a shoe, all of these but the reserve belong to kCasino.
  bool hit_soft_17 = false;
  bool surrender = false;
  Money natural_pays = kStake * 3 / 2;
  // A round is dealt while this many cards remain; at least kDealSize.
  std::size_t reserve = kDealSize;
  bool no_double_after_split = false;
  bool resplit_aces = false;
  bool insurance = false;
  bool no_hole_card = false;  // the dealer's second card comes after the player's play
  DoubleOn double_on = DoubleOn::kAny;
  std::optional<std::size_t> charlie{};  // so many cards without a bust win

  [[nodiscard]] constexpr bool casino() const { return set == RuleSet::kCasino; }
  // The cards that are dealt before the player decides.
  [[nodiscard]] constexpr std::size_t deal_size() const { return no_hole_card ? kDealSize - 1 : kDealSize; }

  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

inline constexpr Rules kContestRules{RuleSet::kContest};
inline constexpr Rules kCasinoRules{RuleSet::kCasino};

// Throws InputError for a reserve below four, and for casino options under the contest's rules.
void require_sense(const Rules& rules);

inline constexpr int kDealerStands = 17;
inline constexpr int kMostHands = 4;

constexpr bool player_may_draw(Hand hand, const Rules& rules) {
  return rules.casino() ? hand.total() < kBestTotal : !hand.bust();
}

// `hands` is how many the player has: more than one after a split.
constexpr bool may_double(Hand hand, int hands, const Rules& rules) {
  const int least = rules.double_on == DoubleOn::kNineToEleven ? 9 : 10;
  const bool fits = rules.double_on == DoubleOn::kAny || (hand.total() >= least && hand.total() <= 11);
  return rules.casino() && fits && (hands == 1 || !rules.no_double_after_split);
}

// Such a hand stands, and wins against all but a dealer's natural.
constexpr bool is_charlie(Hand hand, std::size_t cards, const Rules& rules) {
  return cards == rules.charlie && !hand.bust();
}

constexpr bool may_split(Rank first, Rank second, int hands, const Rules& rules) {
  return rules.casino() && points(first) == points(second) && hands < kMostHands &&
         (hands == 1 || first != kAce || rules.resplit_aces);
}

constexpr bool may_insure(Rank dealers_first, const Rules& rules) {
  return rules.insurance && dealers_first == kAce;
}

constexpr bool is_natural(Rank first, Rank second) { return Hand(first, second).total() == kBestTotal; }

// What insurance adds to a round's gain.
constexpr Money insurance_gain(bool dealer_has_natural) { return dealer_has_natural ? kStake : -kStake / 2; }

constexpr bool dealer_draws(Hand hand, const Rules& rules) {
  return hand.total() < kDealerStands || (rules.hit_soft_17 && hand.total() == kDealerStands && hand.soft());
}

// Plays the dealer's hand from `deck[next]` on, and moves `next` past the cards drawn.
// Empty if the deck runs out.
constexpr std::optional<Hand> play_dealer(Hand hand, DeckView deck, std::size_t& next, const Rules& rules) {
  while (dealer_draws(hand, rules)) {
    if (next == deck.size()) return std::nullopt;
    hand.add(deck[next++]);
  }
  return hand;
}

// The stakes that a finished hand wins against the dealer's total: 1, 0 or -1.
constexpr int showdown(int player, int dealer, const Rules& rules) {
  if (player > kBestTotal) return -1;
  if (dealer > kBestTotal || player > dealer) return 1;
  if (player < dealer) return -1;
  return rules.casino() ? 0 : 1;
}

}  // namespace faceup::core::blackjack
