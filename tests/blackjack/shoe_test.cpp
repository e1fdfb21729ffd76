#include "blackjack/shoe.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>

#include "blackjack/deck.hpp"
#include "blackjack/random_decks.hpp"
#include "blackjack/referee.hpp"
#include "text/input_error.hpp"

namespace faceup::core::blackjack {
namespace {

using Words = std::vector<std::string>;
constexpr Money kTenth = kStake / 10;

Shoe solve(const std::string& deck, const referee::House& house = {}) {
  return solve_shoe(read_deck(deck),
                    {house.casino ? RuleSet::kCasino : RuleSet::kContest, house.hit_soft_17, house.surrender,
                     house.natural_tenths * kTenth, house.reserve, house.no_double_after_split,
                     house.resplit_aces, house.insurance, house.no_hole_card,
                     house.least_double == 0 ? DoubleOn::kAny : static_cast<DoubleOn>(house.least_double - 8),
                     house.charlie == 0 ? std::nullopt : std::optional(house.charlie)});
}

referee::House random_house(Random& random) {
  const std::size_t reserve = 4 + random.below(2) * random.below(12);
  if (random.below(4) == 0) return {.casino = false, .reserve = reserve};
  return {true, random.below(2) == 0, random.below(2) == 0, static_cast<int>(random.below(25)), reserve};
}

referee::House random_house_with_more_rules(Random& random) {
  referee::House house = random_house(random);
  for (bool* rule :
       {&house.no_double_after_split, &house.resplit_aces, &house.insurance, &house.no_hole_card}) {
    *rule = house.casino && random.below(2) == 0;
  }
  if (house.casino && random.below(2) == 0) house.least_double = 9 + static_cast<int>(random.below(2));
  if (house.casino && random.below(2) == 0) house.charlie = 5 + random.below(2) * random.below(3);
  return house;
}

Words decisions_of(const Round& round) {
  Words words;
  for (const PlayedHand& hand : round.hands) {
    for (const Decision decision : hand.decisions) words.emplace_back(name(decision));
  }
  return words;
}

// Has the referee make the round's decisions, and compares what comes of them.
referee::Outcome replay(const std::string& deck, const Round& round, const referee::House& house) {
  const Words decisions = decisions_of(round);
  std::size_t made = 0;
  referee::Outcome outcome = referee::Round(deck, round.start, house).play([&](const Words& allowed) {
    // Insurance that was not taken is not listed.
    const bool declined =
        allowed.front() == "decline" && (decisions.empty() || decisions.front() != "insure");
    return declined ? allowed.front() : decisions.at(made++);
  });
  Words hands;
  Money gains = 0;
  for (const PlayedHand& hand : round.hands) {
    hands.push_back(deck_text(hand.cards));
    gains += hand.gain;
  }
  EXPECT_EQ(std::make_tuple(made, outcome.hands, outcome.dealer, outcome.end, outcome.voided),
            std::make_tuple(decisions.size(), hands, deck_text(round.dealer_cards), round.end, round.voided));
  EXPECT_EQ(outcome.tenths * kTenth, round.gain);
  EXPECT_EQ(gains, round.gain);
  EXPECT_TRUE(referee::is_allowed(outcome, decisions));
  return outcome;
}

void replay_all(const std::string& deck, const referee::House& house) {
  const Shoe shoe = solve(deck, house);
  std::size_t next = 0;
  Money profit = 0;
  for (const Choice& choice : shoe.choices) {
    ASSERT_EQ(choice.start, next);
    ASSERT_GE(deck.size() - next, house.reserve);
    const referee::Outcome outcome = replay(deck, shoe.round(choice), house);
    next = outcome.end;
    profit += outcome.tenths * kTenth;
  }
  EXPECT_LT(deck.size() - next, house.reserve);
  EXPECT_EQ(profit, shoe.profit);
}

TEST(Shoe, TheRefereeGetsTheReportedGains) {
  Random random(1);
  for (int trial = 0; trial < 1500 && !HasFailure(); ++trial) {
    const std::string deck = random_deck(random, 200);
    SCOPED_TRACE(deck);
    replay_all(deck, random_house_with_more_rules(random));
  }
  replay_all(std::string(500, '2'), {});
  replay_all(std::string(500, 'A'), {.casino = false});
}

// Larger is better, in the order that shoe.hpp promises.
auto plainness(const referee::Trial& trial, const std::vector<int>& worth) {
  const auto times = [&](const char* word) {
    return std::count(trial.decisions.begin(), trial.decisions.end(), word);
  };
  const referee::Outcome& outcome = trial.outcome;
  return std::make_tuple(outcome.tenths + worth[outcome.end], outcome.tenths, !outcome.voided,
                         -times("double") - times("split") - times("surrender") - times("insure"),
                         -times("hit"));
}

void compare_with_brute_force(const std::string& deck, const referee::House& house) {
  const Shoe shoe = solve(deck, house);
  const std::vector<int> worth = referee::worths(deck, house);
  ASSERT_EQ(shoe.profit, worth[0] * kTenth);
  for (const Choice& choice : shoe.choices) {
    const Round round = shoe.round(choice);
    const referee::Trial chosen{replay(deck, round, house), decisions_of(round)};
    bool could_gain_more = false;
    for (const referee::Trial& trial : referee::plays_in_shoe(deck, choice.start, house)) {
      ASSERT_GE(plainness(chosen, worth), plainness(trial, worth));
      could_gain_more |= trial.outcome.tenths > chosen.outcome.tenths;
    }
    EXPECT_EQ(choice.sacrifice, could_gain_more);
  }
}

TEST(Shoe, IsTheBestAndPlainestOfAllPlays) {
  Random random(2);
  for (int trial = 0; trial < 1500 && !HasFailure(); ++trial) {
    const std::string deck = random_deck(random, 26);
    SCOPED_TRACE(deck);
    compare_with_brute_force(deck, random_house(random));
  }
}

// These rules multiply the plays that the referee must try, so the decks are shorter.
TEST(Shoe, IsTheBestAndPlainestUnderEveryHouseRule) {
  Random random(3);
  for (int trial = 0; trial < 1200 && !HasFailure(); ++trial) {
    const std::string deck = random_deck(random, 17);
    SCOPED_TRACE(deck);
    compare_with_brute_force(deck, random_house_with_more_rules(random));
  }
}

TEST(Shoe, AnInsuredLossIsPlainerThanAVoid) {
  compare_with_brute_force("QAAAAJ3J3AAK3ATAK", {.insurance = true, .no_hole_card = true});
}

// The one round that a reserve of the whole deck leaves.
Round only_round(const std::string& deck, referee::House house = {}) {
  house.reserve = deck.size();
  const Shoe shoe = solve(deck, house);
  return shoe.round(shoe.choices.at(0));
}

TEST(Shoe, ANaturalIsPaidBeforeTheDealerCanDrawTo21) { EXPECT_EQ(only_round("A5K6T").gain, 15 * kTenth); }

TEST(Shoe, TheDealersNaturalComesBeforeADrawn21) {
  EXPECT_EQ(only_round("5A6KT").gain, -kStake);
  EXPECT_EQ(only_round("5A6KT", {.surrender = true}).gain, -kStake);
  EXPECT_EQ(only_round("5A6KT", {.casino = false}).gain, kStake);
  EXPECT_EQ(only_round("AAKK").gain, 0);
}

TEST(Shoe, TwentyOneAfterASplitIsNoNatural) {
  const Round round = only_round("ATATKQ");
  EXPECT_EQ(decisions_of(round), Words{"split"});
  EXPECT_EQ(round.gain, 2 * kStake);
}

TEST(Shoe, TheDealerDrawsOnSoft17OnlyIfToldTo) {
  EXPECT_EQ(only_round("TA864TT").gain, kStake);
  EXPECT_EQ(only_round("TA864TT", {.hit_soft_17 = true}).gain, -kStake);
  EXPECT_EQ(only_round("TT874TT", {.hit_soft_17 = true}).gain, kStake);
}

TEST(Shoe, InsuranceIsTakenJustWhereItWins) {
  EXPECT_EQ(only_round("9A9K", {.insurance = true}).gain, 0);
  EXPECT_EQ(only_round("AAKK", {.insurance = true}).gain, kStake);
  EXPECT_EQ(only_round("9K9A", {.insurance = true}).gain, -kStake);
  EXPECT_EQ(decisions_of(only_round("TAT8", {.insurance = true})), Words{"stand"});
}

TEST(Shoe, ALateNaturalBeatsADrawn21AndLeavesASurrenderAtHalf) {
  EXPECT_EQ(only_round("5A6KKKKK", {.no_hole_card = true}).gain, -kStake);
  EXPECT_EQ(only_round("5A6KKKKK", {.surrender = true, .insurance = true, .no_hole_card = true}).gain,
            kStake / 2);
}

TEST(Shoe, ACharlieWinsAndTheDealerDrawsNothingForIt) {
  EXPECT_EQ(only_round("2T2T222", {.charlie = 5}).gain, kStake);
  const Round round = only_round("2T262225555", {.least_double = 9, .charlie = 5});
  EXPECT_EQ(decisions_of(round), (Words{"hit", "hit", "hit"}));
  EXPECT_EQ(round.dealer_cards.size(), 2U);
}

TEST(Shoe, OnlyTheHousesTotalsDouble) {
  EXPECT_EQ(only_round("5T47T", {.least_double = 9}).gain, 2 * kStake);
  EXPECT_EQ(only_round("5T47T", {.least_double = 10}).gain, kStake);
}

TEST(Shoe, ALostRoundIsNotEscapedByEmptyingTheShoe) {
  EXPECT_EQ(solve("TT9T").profit, -kStake);    // by a hit or a double
  EXPECT_EQ(solve("9T9T").profit, -kStake);    // by a split
  EXPECT_EQ(solve("2T3654").profit, -kStake);  // by taking the card that the dealer needs
  EXPECT_EQ(solve("TT9T", {.casino = false}).profit, -kStake);
  EXPECT_EQ(solve("TA69", {.insurance = true, .no_hole_card = true}).profit, -kStake);
}

TEST(Shoe, StandingOnTheDealIsVoidIfTheDealerRunsOut) {
  const Round round = only_round("TT62");
  EXPECT_TRUE(round.voided);
  EXPECT_EQ(round.gain, 0);
  EXPECT_EQ(decisions_of(round), Words{"stand"});
}

TEST(Shoe, AcesAreSplitAgainAndSplitHandsDoubleOnlyByTheHouseRules) {
  EXPECT_EQ(only_round("ATA8AKKK", {.resplit_aces = true}).gain, 3 * kStake);
  EXPECT_LT(only_round("ATA8AKKK").gain, 3 * kStake);
  EXPECT_EQ(only_round("8T873K3K").gain, 4 * kStake);
  EXPECT_EQ(only_round("8T873K3K", {.no_double_after_split = true}).gain, 2 * kStake);
}

TEST(Shoe, SixToFiveDoesNotDrift) {
  std::string deck;
  for (int round = 0; round < 10'001; ++round) deck += "A9K9";
  EXPECT_EQ(money_text(solve(deck, {.natural_tenths = 12}).profit), "12001.2");
}

TEST(Shoe, TakesAMillionCardsAndNoMore) {
  Deck deck(kLongestShoe, kKing);
  EXPECT_EQ(solve_shoe(deck, kContestRules).profit, 250'000 * kStake);
  deck.push_back(kKing);
  EXPECT_THROW(solve_shoe(deck, kContestRules), InputError);
}

TEST(Shoe, RefusesWhatMakesNoSense) {
  EXPECT_THROW(solve("T9T"), InputError);
  EXPECT_THROW(solve("T9T9", {.reserve = 3}), InputError);
  EXPECT_THROW(solve("T9T9", {.casino = false, .surrender = true}), InputError);
  EXPECT_THROW(solve("T9T9", {.casino = false, .no_hole_card = true}), InputError);
  EXPECT_THROW(shuffled_packs(0, 1), InputError);
  EXPECT_THROW(shuffled_packs(kMostPacks + 1, 1), InputError);
}

TEST(Shoe, ASeedGivesTheSamePacksForGood) {
  EXPECT_EQ(deck_text(shuffled_packs(1, 1)), "646T7Q76K46825J9T925K5JTAA7K4Q33J38A9AJ875Q228349QTK");
  const Deck deck = shuffled_packs(6, 2);
  for (Rank rank = kTwo; rank <= kAce; ++rank) EXPECT_EQ(std::count(deck.begin(), deck.end(), rank), 24);
}

TEST(Money, PayoutsAreReadExactly) {
  for (const char* text : {"1.2", "1,2", "6:5", "6/5", "1.2000000000000", "2.4:2", "01.2"}) {
    EXPECT_EQ(read_payout(text), 12 * kTenth) << text;
  }
  EXPECT_EQ(read_payout("0"), 0);
  EXPECT_EQ(read_payout(".5"), 5 * kTenth);
  EXPECT_EQ(money_text(-kStake / 20), "-0.05");
}

TEST(Money, SenselessPayoutsAreRefused) {
  for (const char* text :
       {"", ".", "-1", "nan", "inf", "1:0", "4:3", "10001", "2:0.0001", "0.0000000001", "1.2.3"}) {
    EXPECT_THROW(read_payout(text), InputError) << text;
  }
}

}  // namespace
}  // namespace faceup::core::blackjack
