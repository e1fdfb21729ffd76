#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

#include "durak/rules/position_in_line.hpp"
#include "durak/search/solver.hpp"
#include "search/describe.hpp"
#include "search/solving.hpp"
#include "support/plain_solver.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak {
namespace {

using faceup::testing::describe;
using faceup::testing::kMemory;
using faceup::testing::PlainSolver;
using faceup::testing::RandomDurak;
using faceup::testing::solve;

TEST(SolverWithStock, AgreesWithThePlainSolverThroughWholeGames) {
  RandomDurak random(1);
  Solver solver(kMemory);
  std::map<Winner, int> seen;
  for (int game = 0; game < 1200; ++game) {
    const Rules rules = random.rules_with_hand();
    PlainSolver plain(rules);
    Position position = random.position_with_stock(rules, game % 10 == 0 ? 8 : 7);
    for (int moves = 0; moves < 30 && !position.stock.empty(); ++moves) {
      const Winner expected = plain.solve(position);
      ASSERT_EQ(solve(solver, position, rules), expected) << describe(position, rules);
      ++seen[expected];
      position = play(position, rules, random.move(position, rules));
    }
  }
  EXPECT_GT(seen[Winner::kDraw], 100);
}

// All else is equal, so an entry that answered for another stock, hand or limit would be found.
TEST(SolverWithStock, TellsApartOrdersHandsAndLimitsInOneTable) {
  RandomDurak random(2);
  Solver solver(kMemory);
  int order_mattered = 0;
  for (int game = 0; game < 350; ++game) {
    Rules rules = random.rules_with_hand();
    const Position deal = random.position_with_stock(rules, 7);
    for (int variant = 0; variant < 3; ++variant) {
      PlainSolver plain(rules);
      for (int order = 0; order < 4; ++order) {
        const Position position = random.reordered(deal);
        ASSERT_EQ(solve(solver, position, rules), plain.solve(position)) << describe(position, rules);
        order_mattered += plain.solve(position) != plain.solve(deal) ? 1 : 0;
      }
      if (variant == 0) rules.hand = rules.hand % 6 + 1;
      if (variant == 1) rules.limit = std::min(rules.limit + 1, Rules::kNoLimit);
    }
  }
  EXPECT_GT(order_mattered, 100);
}

// Too large for the plain solver, and enough stocks for the first ones' names to be forgotten.
TEST(SolverWithStock, GivesAPositionTheValueOfItsBestMoveAlsoFromTheSmallestTable) {
  RandomDurak random(3);
  Solver cramped(0), roomy(kMemory);
  for (int i = 0; i < 2000; ++i) {
    const Rules rules = random.rules_with_hand();
    const PositionInLine game(random.position_with_stock(rules, i % 10 == 0 ? 13 : 10), rules);
    const Winner own = as_winner(game.position().to_move());
    Winner best = swapped(own);
    for (const Move& move : legal_moves(game.position(), rules)) {
      const PositionInLine next = game.after(move);
      const Winner value = next.renamed(solve(roomy, next.position(), rules));
      if (value == own || (value == Winner::kDraw && best != own)) best = value;
    }
    ASSERT_EQ(solve(cramped, game.position(), rules), best) << describe(game.position(), rules);
  }
}

TEST(SolverWithStock, WinsWithItsWinningMovesAndNeverRepeatsAPosition) {
  RandomDurak random(4);
  Solver solver(kMemory);
  Budget budget;
  for (int i = 0; i < 600; ++i) {
    const Rules rules = random.rules_with_hand();
    PositionInLine game(random.position_with_stock(rules, 10), rules);
    const std::string start = describe(game.position(), rules);
    const Winner winner = solve(solver, game.position(), rules);
    if (winner == Winner::kDraw) continue;
    for (std::set<std::string> met; !outcome(game.position(), rules);) {
      const Position& now = game.position();
      ASSERT_TRUE(met.insert(to_text(now) + std::to_string(now.stock.size())).second) << start;
      game.play(game.renamed(winner) == as_winner(now.to_move())
                    ? solver.winning_move(now, rules, budget).value()
                    : random.move(now, rules));
    }
    ASSERT_EQ(outcome(game.position(), rules), game.renamed(winner)) << start;
  }
}

}  // namespace
}  // namespace faceup::core::durak
