// What only C++ can reach. tests/python holds the same code to the answer tables and the command line.
#include <gtest/gtest.h>

#include <faceup/faceup.hpp>
#include <limits>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace faceup::durak {
namespace {

constexpr const char* kSmall = "H: 6C 7S / 6S 6H";
// A search of this one does not end in any time that a test would wait.
Position hard() { return deals_with({{"cards", "26,26"}, {"pack", 52}}).front(); }

template <class Work>
std::string refusal(const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(CppPosition, IsBuiltFromCardsAndGivesThemBack) {
  const Card six{6, Suit::kSpades}, eight{8, Suit::kSpades}, club{8, Suit::kClubs}, ace{14, Suit::kDiamonds};
  const Position position =
      Position::from_cards(Suit::kNone, {ace}, {{10, Suit::kHearts}}, {{club}, {six, eight}}, true);
  EXPECT_EQ(to_string(position), "none: AD / TH / 6S-8S 8C / taking");
  EXPECT_EQ(position.trump(), Suit::kNone);
  EXPECT_EQ(position.hand(Role::kAttacker), std::vector{ace});
  ASSERT_EQ(position.table().size(), 2U);
  EXPECT_EQ(position.table()[0].cover, eight);
  EXPECT_EQ(position.table()[1].card, club);
  EXPECT_TRUE(position.taking());
  EXPECT_EQ(position.rules(), Rules::named("classic"));
}

TEST(CppPosition, IsAKeyOfAHashTable) {
  const std::unordered_set<Position> positions{Position(kSmall), Position("♥: 7♠ 6♣ / 6♥ 6♠"),
                                               Position(kSmall, Rules::named("transfer"))};
  EXPECT_EQ(positions.size(), 2U);
}

TEST(CppMove, TellsItsParts) {
  const Move cover = Position("H: 6C / 6S 6H / 7S").legal_moves().front();
  EXPECT_EQ(cover.verb(), Verb::kCover);
  EXPECT_EQ(cover.cards(), (std::vector<Card>{{6, Suit::kHearts}}));
  EXPECT_EQ(cover.target(), (Card{7, Suit::kSpades}));
  EXPECT_EQ(Position(kSmall).read_move("lead 7S").target(), std::nullopt);
}

TEST(CppMove, OfAnotherPositionIsRefused) {
  const Move lead = Position(kSmall).read_move("lead 7S");
  EXPECT_EQ(to_string(Position(kSmall).play(lead)), "H: 6C / 6S 6H / 7S");
  EXPECT_EQ(refusal([&] { return Position("H: 6C / 6S").play(lead); }),
            R"("lead 7S" is illegal: the attacker does not hold 7S (the hand is 6C))");
}

TEST(CppInput, EveryBadValueIsAnInputError) {
  const Position small(kSmall);
  const Card six{6, Suit::kSpades};
  const auto with_card = [&](Card card) { return Position::from_cards(Suit::kHearts, {six}, {card}); };
  EXPECT_EQ(refusal([&] { return with_card({15, Suit::kSpades}); }), R"(rank "15": expected 2 to 14)");
  EXPECT_THROW(with_card({1, Suit::kSpades}), InputError);
  EXPECT_THROW(with_card({7, Suit::kNone}), InputError);
  EXPECT_THROW(with_card(six), InputError);
  EXPECT_THROW(Position(kSmall, Rules{0}), InputError);
  EXPECT_THROW(Position(kSmall, Rules{6, static_cast<BothOut>(7)}), InputError);
  EXPECT_THROW(Rules::named("casino"), InputError);
  EXPECT_THROW(Solver({.threads = 0}), InputError);
  EXPECT_THROW(Solver({.threads = -1}), InputError);
  EXPECT_THROW(Solver({.memory_mib = 0}), InputError);
  EXPECT_THROW(solve(small, {}, {.seconds = std::numeric_limits<double>::quiet_NaN()}), InputError);
  EXPECT_THROW(solve(small, {}, {.nodes = 0}), InputError);
  EXPECT_THROW(deals_with({{"cards", "-1,6"}}), InputError);
  EXPECT_THROW(Position(kSmall, Rules{.hand = 0}), InputError);
  EXPECT_THROW(Solver().puzzles_with({{"cards", "1,6"}}), InputError);
  EXPECT_THROW(blackjack::solve("Q6X"), InputError);
  EXPECT_THROW(blackjack::solve_with("Q649T", {{"surrender", true}}), InputError);
  EXPECT_THROW(blackjack::shoe_with("Q649T", {{"natural_pays", -1.0}}), InputError);
  EXPECT_THROW(blackjack::shuffled(0, 1), InputError);
  EXPECT_THROW(blackjack::odds(65), InputError);
}

TEST(CppInput, TheFirstRoundTakesTheDealersRule) {
  EXPECT_TRUE(blackjack::solve("T6TA4").win);
  EXPECT_FALSE(blackjack::solve_with("T6TA4", {{"hit_soft_17", true}}).win);
}

TEST(CppInput, AnErrorInARecordHasItsLine) {
  try {
    Solver().review("H: 6C 7S / 6S 6H\n\nlead 9D\n");
    FAIL() << "accepted";
  } catch (const InputError& error) {
    EXPECT_EQ(error.line(), 3U);
  }
}

TEST(CppSolver, GivesReasonsOnRequest) {
  Solver solver({.threads = 1});
  const std::vector<Rating> moves = solver.solve(Position(kSmall), {.why = true}).moves;
  EXPECT_FALSE(moves.at(1).refutation);
  const Review review = solver.review(std::string(kSmall) + "\nlead 6C", {{"why", true}});
  EXPECT_TRUE(review.open_cards && review.decisions.empty());
  EXPECT_EQ(review.mistakes.at(0).refutation, moves.at(0).refutation);
  EXPECT_EQ(review.mistakes.at(0).line.at(0), moves.at(1).move);
}

TEST(CppSolver, JudgesTheDecisionsOfAWholeGame) {
  const Review review =
      Solver({.threads = 1})
          .review("H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H\nlead 6S\ncover AS\nthrow AH", {{"level", 2}});
  const Decision& last = review.decisions.at(1);
  EXPECT_EQ(to_string(last.move), "throw AH");
  EXPECT_TRUE(last.grade && last.reason && !review.open_cards);
  EXPECT_GE(review.lost.at(Role::kAttacker), last.best_score - last.score);
  EXPECT_EQ(review.luck.count(Role::kDefender), 0U);
  EXPECT_EQ(review.chances.size(), 4U);
}

TEST(CppSolver, WorksAfterAMove) {
  Solver first({.threads = 2});
  const std::vector<Position> positions(3, Position(kSmall));
  first.solve_many(positions);
  Solver second = std::move(first);
  EXPECT_EQ(second.solve_many(positions).back().winner, Winner::kAttacker);
  EXPECT_EQ(second.solve(positions.front()).winner, Winner::kAttacker);
}

TEST(CppSolver, AStopLeavesAWholeAnswerForEachPosition) {
  const std::vector<Position> positions(4, hard());
  for (const int threads : {1, 2}) {
    Solver solver({.threads = threads, .memory_mib = 16});
    int asked = 0;
    const std::vector<Analysis> answers =
        solver.solve_many(positions, {.best = true, .moves = true}, {.stop = [&] { return ++asked == 2; }});
    EXPECT_EQ(asked, 2);
    ASSERT_EQ(answers.size(), positions.size());
    for (const Analysis& answer : answers) {
      EXPECT_EQ(answer.winner, Winner::kUnknown);
      EXPECT_FALSE(answer.complete);
      EXPECT_TRUE(answer.best.has_value());
      EXPECT_EQ(answer.moves.size(), positions.front().legal_moves().size());
    }
    EXPECT_EQ(solver.solve_many({Position(kSmall)}).front().winner, Winner::kAttacker);
  }
}

TEST(CppSolver, AStopKeepsThePuzzlesSoFar) {
  int asked = 0;
  const std::vector<Puzzle> some =
      Solver().puzzles_with({{"cards", "4,4"}, {"count", 1000}}, {.stop = [&] { return ++asked > 500; }});
  ASSERT_FALSE(some.empty());
  EXPECT_LT(some.size(), 500U);
  EXPECT_EQ(some.back().position,
            Solver().puzzles_with({{"cards", "4,4"}, {"count", some.size()}}).back().position);
}

}  // namespace
}  // namespace faceup::durak
