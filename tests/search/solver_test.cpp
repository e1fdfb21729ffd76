#include "durak/search/solver.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>
#include <string>

#include "durak/notation/read.hpp"
#include "search/describe.hpp"
#include "search/solving.hpp"
#include "support/plain_solver.hpp"
#include "support/positions.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak {
namespace {

using faceup::testing::describe;
using faceup::testing::kMemory;
using faceup::testing::PlainSolver;
using faceup::testing::RandomDurak;
using faceup::testing::solve;

// In the roles of `position`.
Winner value_after(Solver& solver, const Position& position, const Rules& rules, const Move& move) {
  const Winner winner = solve(solver, play(position, rules, move), rules);
  return swaps_roles(position, move) ? swapped(winner) : winner;
}

// One solver meets every rule set in turn, so a result that leaked from one to another would show.
TEST(Solver, AgreesWithThePlainSolverThroughWholeGames) {
  RandomDurak random(1);
  Solver solver(kMemory);
  std::map<Winner, int> seen;
  for (int setting = 0; setting < 2500; ++setting) {
    const Rules rules = random.rules();
    PlainSolver plain(rules);
    Position position = random.position(rules, setting % 10 == 0 ? 8 : 7);
    for (int moves = 0; moves < 30; ++moves) {
      const Winner expected = plain.solve(position);
      ASSERT_EQ(solve(solver, position, rules), expected) << describe(position, rules);
      ++seen[expected];
      if (outcome(position, rules)) break;
      position = play(position, rules, random.move(position, rules));
    }
  }
  EXPECT_GT(seen[Winner::kDraw], 100);
}

// Too large for the plain solver, and large enough for every shortcut to be at work.
TEST(Solver, GivesAPositionTheValueOfItsBestMove) {
  RandomDurak random(2);
  Solver solver(kMemory), other_solver(kMemory);
  for (int i = 0; i < 1500; ++i) {
    const Rules rules = random.rules();
    const Position position = random.position(rules, 12);
    const Winner own = as_winner(position.to_move());
    Winner best = swapped(own);
    for (const Move& move : legal_moves(position, rules)) {
      const Winner value = value_after(other_solver, position, rules, move);
      if (value == own || (value == Winner::kDraw && best != own)) best = value;
    }
    ASSERT_EQ(solve(solver, position, rules), best) << describe(position, rules);
  }
}

TEST(Solver, IgnoresTheNamesOfTheSuits) {
  RandomDurak random(3);
  for (int i = 0; i < 300; ++i) {
    const Rules rules = random.rules();
    const Position deal = random.deal(12);
    std::array names{Suit::kSpades, Suit::kClubs, Suit::kDiamonds, Suit::kHearts};
    for (int suit = 1; suit < kSuitCount; ++suit) std::swap(names.at(suit), names.at(random.below(suit + 1)));
    const auto name = [&names](Suit suit) { return names.at(static_cast<int>(suit)); };
    Position renamed;
    if (deal.trump) renamed.trump = name(*deal.trump);
    for (const Card card : deal.attacker) renamed.attacker.insert({card.rank(), name(card.suit())});
    for (const Card card : deal.defender) renamed.defender.insert({card.rank(), name(card.suit())});
    Solver first(kMemory), second(kMemory);
    ASSERT_EQ(solve(first, deal, rules), solve(second, renamed, rules)) << describe(deal, rules);
  }
}

TEST(Solver, GivesTheSameAnswersFromTheSmallestTable) {
  RandomDurak random(4);
  Solver roomy(kMemory), cramped(0);
  for (int i = 0; i < 200; ++i) {
    const Rules rules = random.rules();
    const Position position = random.position(rules, 13);
    ASSERT_EQ(solve(cramped, position, rules), solve(roomy, position, rules)) << describe(position, rules);
  }
}

TEST(Solver, ResumesWhereItsBudgetRanOut) {
  RandomDurak random(5);
  Solver whole(kMemory), sliced(kMemory);
  int breaks = 0;
  for (int i = 0; i < 200; ++i) {
    const Rules rules = random.rules();
    const Position position = random.position(rules, 13);
    Winner winner = Winner::kUnknown;
    for (int slice = 0; winner == Winner::kUnknown && slice < 100000; ++slice) {
      Budget budget(200);
      winner = sliced.solve(position, rules, budget);
      ASSERT_TRUE(winner != Winner::kUnknown || budget.exhausted());
      breaks += slice > 0 ? 1 : 0;
    }
    ASSERT_EQ(winner, solve(whole, position, rules)) << describe(position, rules);
  }
  EXPECT_GT(breaks, 0);
}

TEST(Solver, ProvesADrawByEndlessTransfers) {
  constexpr Rules kNoOtherDraw{6, BothOut::kAttacker, true};
  const Position deal = read_position("H: 6S 6C 6D 7D 8C / 7H 8D", kNoOtherDraw);
  PlainSolver plain(kNoOtherDraw);
  ASSERT_EQ(plain.solve(deal), Winner::kDraw);
  // Whichever position of the cycle is asked first leaves nothing false in the table.
  RandomDurak random(6);
  for (int setting = 0; setting < 300; ++setting) {
    Solver solver(kMemory);
    for (int entry = 0; entry < 10; ++entry) {
      Position position = deal;
      for (int moves = random.below(10); moves > 0 && !outcome(position, kNoOtherDraw); --moves)
        position = play(position, kNoOtherDraw, random.move(position, kNoOtherDraw));
      ASSERT_EQ(solve(solver, position, kNoOtherDraw), plain.solve(position)) << to_text(position);
    }
  }
}

TEST(Solver, WinsWithItsWinningMovesAndNeverRepeatsAPosition) {
  RandomDurak random(7);
  Solver solver(kMemory);
  Budget budget;
  for (int setting = 0; setting < 1000; ++setting) {
    const Rules rules = random.rules();
    Position position = random.position(rules, 10);
    const std::string start = describe(position, rules);
    Winner winner = solve(solver, position, rules);
    if (winner == Winner::kDraw) continue;
    std::set<std::string> met;
    while (!outcome(position, rules)) {
      ASSERT_TRUE(met.insert(to_text(position)).second) << start;
      const Move move = winner == as_winner(position.to_move())
                            ? solver.winning_move(position, rules, budget).value()
                            : random.move(position, rules);
      if (swaps_roles(position, move)) winner = swapped(winner);
      position = play(position, rules, move);
    }
    ASSERT_EQ(outcome(position, rules), winner) << start;
  }
}

TEST(Solver, DoesNotLoseByItsSavingMove) {
  RandomDurak random(8);
  Solver solver(kMemory), judge(kMemory);
  Budget budget;
  for (int i = 0; i < 2000; ++i) {
    const Rules rules = random.rules();
    const Position position = random.position(rules, 9);
    const Winner loss = as_winner(other(position.to_move()));
    if (solve(judge, position, rules) == loss) continue;
    const Move move = solver.saving_move(position, rules, budget).value();
    ASSERT_NE(value_after(judge, position, rules, move), loss) << describe(position, rules);
  }
}

}  // namespace
}  // namespace faceup::core::durak
