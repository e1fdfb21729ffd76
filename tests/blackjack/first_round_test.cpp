#include "blackjack/first_round.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

#include "blackjack/deck.hpp"
#include "blackjack/odds.hpp"
#include "blackjack/random_decks.hpp"
#include "blackjack/referee.hpp"
#include "cards/deck_reader.hpp"
#include "text/input_error.hpp"

namespace faceup::core::blackjack {
namespace {

// Empty for a deck that is refused as short.
template <typename Judge>
std::optional<bool> verdict(const std::string& deck, Judge judge) {
  try {
    return judge(read_deck(deck));
  } catch (const InputError& error) {
    EXPECT_NE(std::string(error.what()).find("short"), std::string::npos);
    return std::nullopt;
  }
}

std::optional<bool> plain_verdict(const std::string& deck, bool hit_soft_17 = false) {
  bool unfinished = false;
  for (const referee::Trial& trial :
       referee::all_plays(deck, 0, {.casino = false, .hit_soft_17 = hit_soft_17})) {
    if (trial.outcome.tenths > 0 || referee::total(trial.outcome.hands[0]) == 21) return true;
    unfinished |= trial.outcome.voided;
  }
  return unfinished ? std::nullopt : std::optional(false);
}

TEST(Hand, CountsSeveralAces) {
  const auto count = [](const char* cards) {
    const Hand hand(read_deck(cards));
    return (hand.soft() ? "soft " : "hard ") + std::to_string(hand.total());
  };
  EXPECT_EQ(count("A A A 6"), "soft 19");
  EXPECT_EQ(count("5 A A 5"), "hard 12");
  EXPECT_EQ(count("A 5"), "soft 16");
  EXPECT_EQ(count("A 5 9"), "hard 15");
  EXPECT_EQ(count("A A 10"), "hard 12");
}

// A separator at the end sends a deck down the reader's general path.
TEST(Deck, EveryByteReadsTheSameOnTheFastPath) {
  const auto read = [](const std::string& text) {
    Deck deck;
    try {
      read_ranks(text, deck);
    } catch (const InputError&) {
      deck.clear();
    }
    return deck;
  };
  for (std::size_t change = 0; change < 256 * 40; ++change) {
    std::string text(40, '7');
    text[change / 256] = static_cast<char>(change);
    ASSERT_EQ(read(text), read(text + ',')) << change;
  }
}

void compare_plays(const std::string& deck, bool hit_soft_17) {
  const std::vector<referee::Trial> trials =
      referee::all_plays(deck, 0, {.casino = false, .hit_soft_17 = hit_soft_17});
  const std::vector<Play> plays = explain(read_deck(deck), {RuleSet::kContest, hit_soft_17}).plays;
  // The referee also tries to draw a card that is not there.
  ASSERT_EQ(plays.size(), std::min(trials.size(), deck.size() - 3));
  for (const Play& play : plays) {
    const referee::Outcome& outcome = trials.at(static_cast<std::size_t>(play.draws)).outcome;
    EXPECT_EQ(deck_text(play.player_cards) + '/' + deck_text(play.dealer_cards),
              outcome.hands[0] + '/' + outcome.dealer);
    EXPECT_EQ(play.player, referee::total(outcome.hands[0]));
    EXPECT_EQ(play.dealer.value_or(0), outcome.voided ? 0 : referee::total(outcome.dealer));
    EXPECT_EQ(play.win.has_value(), !outcome.voided || play.player == 21);
    EXPECT_EQ(play.win.value_or(false), outcome.tenths > 0 || play.player == 21);
  }
}

std::optional<bool> compare_verdicts(const std::string& deck, bool hit_soft_17) {
  SCOPED_TRACE(deck + (hit_soft_17 ? " --hit-soft-17" : ""));
  const Rules rules{RuleSet::kContest, hit_soft_17};
  const std::optional<bool> expected = plain_verdict(deck, hit_soft_17);
  EXPECT_EQ(verdict(deck, [&](DeckView cards) { return can_win(cards, rules); }), expected);
  EXPECT_EQ(verdict(deck, [&](DeckView cards) { return explain(cards, rules).win; }), expected);
  if (expected) compare_plays(deck, hit_soft_17);
  return expected;
}

TEST(FirstRound, JudgeAndExplanationAgreeWithTheReferee) {
  Random random(3);
  int turned = 0, made_short = 0;
  for (int trial = 0; trial < 10'000 && !HasFailure(); ++trial) {
    const std::string deck = random_deck(random, 24);
    const std::optional<bool> stands = compare_verdicts(deck, false), hits = compare_verdicts(deck, true);
    turned += stands && hits && stands != hits ? 1 : 0;
    made_short += stands && !hits ? 1 : 0;
  }
  // The decks must tell the two rules apart.
  EXPECT_GT(turned, 0);
  EXPECT_GT(made_short, 0);
}

TEST(Odds, MatchFullEnumerationOfSmallPacks) {
  for (std::string pack : {"2569AATTTT", "34778ATTT", "22336AAAT", "555566TTTTTT"}) {
    Composition cards{};
    for (const Rank rank : read_deck(pack)) ++cards.at(static_cast<std::size_t>(points(rank) - 1));
    // Each distinct order stands for equally many shuffles.
    std::sort(pack.begin(), pack.end());
    double orders = 0;
    double no_wins = 0;
    do {
      ++orders;
      no_wins += plain_verdict(pack) == std::optional(false) ? 1 : 0;
    } while (std::next_permutation(pack.begin(), pack.end()));
    EXPECT_GT(no_wins, 0) << pack;
    EXPECT_NEAR(no_win_chance(cards), no_wins / orders, 1e-14) << pack;
  }
}

TEST(Odds, OfOneAndEightPacks) {
  EXPECT_NEAR(no_win_chance(1), 0.30007292210159, 1e-14);
  EXPECT_NEAR(no_win_chance(8), 0.29876963087145, 1e-14);
}

}  // namespace
}  // namespace faceup::core::blackjack
