#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "durak/coach/open_review.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "durak/notation/record.hpp"
#include "durak/notation/validity.hpp"
#include "durak/rules/position_in_line.hpp"
#include "durak/study/analysis.hpp"
#include "durak/study/line.hpp"
#include "durak/study/puzzles.hpp"
#include "support/plain_solver.hpp"
#include "support/positions.hpp"
#include "support/random_durak.hpp"
#include "text/input_error.hpp"

namespace faceup::core::durak {
namespace {

using faceup::testing::PlainSolver;
using faceup::testing::RandomDurak;

constexpr std::size_t kMemory = std::size_t{16} << 20;
constexpr Request kEverything{true, true, true};

Winner value_after(PlainSolver& plain, PositionInLine game, const Move& move) {
  game.play(move);
  return game.renamed(plain.solve(game.position()));
}

// The plain count of the moves left: whether `winner` can end the game in `moves`, by trying everything.
bool wins_within(const Position& position, const Rules& rules, Role winner, int moves,
                 std::map<std::string, bool>& known) {
  if (const auto result = outcome(position, rules)) return result == as_winner(winner);
  if (moves == 0) return false;
  const std::string key = to_text(position) + std::string(word_for(winner)) + std::to_string(moves);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  const auto wins = [&](const Move& move) {
    return wins_within(play(position, rules, move), rules,
                       swaps_roles(position, move) ? other(winner) : winner, moves - 1, known);
  };
  const std::vector<Move> options = legal_moves(position, rules);
  return known[key] = position.to_move() == winner ? std::any_of(options.begin(), options.end(), wins)
                                                   : std::all_of(options.begin(), options.end(), wins);
}

class Study : public ::testing::Test {
 protected:
  // Draws new rules and a new position, one in three with a stock.
  void draw(int most_cards) {
    const bool with_stock = random.below(3) == 0;
    rules = with_stock ? random.rules_with_hand() : random.rules();
    position =
        with_stock ? random.position_with_stock(rules, most_cards) : random.position(rules, most_cards);
  }

  Analysis analysed(const Position& start, Request request, std::uint64_t nodes = Budget::kUnlimited) {
    Budget budget(nodes);
    return analyse(solver, start, rules, request, budget);
  }

  OpenReview reviewed(const Record& record) {
    Budget budget;
    OpenReviewer reviewer(record);
    reviewer.search(solver, budget);
    return reviewer.found();
  }

  [[nodiscard]] std::string where() const {
    return to_text(position) + ", limit " + std::to_string(rules.limit) + ", hand " +
           std::to_string(rules.hand) + (rules.transfers ? ", transfers" : "") +
           (rules.both_out == BothOut::kDraw ? "" : ", both out wins");
  }

  RandomDurak random{1};
  Solver solver{kMemory};
  Rules rules;
  Position position;
};

TEST_F(Study, RatingsAndTheBestMoveAgreeWithThePlainSolver) {
  for (int i = 0; i < 600; ++i) {
    draw(7);
    PlainSolver plain(rules);
    const Analysis analysis = analysed(position, {.best = true, .moves = true, .line = i % 2 == 0});
    ASSERT_TRUE(analysis.complete) << where();
    ASSERT_EQ(analysis.winner, plain.solve(position)) << where();
    ASSERT_EQ(value_after(plain, PositionInLine(position, rules), *analysis.best), analysis.winner)
        << where();
    ASSERT_EQ(analysis.moves->size(), legal_moves(position, rules).size());
    for (const Rating& rating : *analysis.moves) {
      ASSERT_EQ(rating.winner, value_after(plain, PositionInLine(position, rules), rating.move)) << where();
    }
  }
}

TEST_F(Study, ALimitLeavesThingsUnknownButNeverWrong) {
  int incomplete = 0;
  for (int i = 0; i < 400; ++i) {
    draw(12);
    solver = Solver(kMemory);
    const Analysis whole = analysed(position, {.moves = true});
    solver = Solver(kMemory);
    const Analysis part =
        analysed(position, kEverything, 1 + random.below(static_cast<int>(whole.nodes * 3 / 2) + 1));
    const auto agrees = [&](Winner found, Winner truth) {
      return found == truth || (found == Winner::kUnknown && !part.complete);
    };
    ASSERT_TRUE(agrees(part.winner, whole.winner)) << where();
    for (std::size_t move = 0; move < whole.moves->size(); ++move) {
      ASSERT_TRUE(agrees((*part.moves)[move].winner, (*whole.moves)[move].winner)) << where();
    }
    ASSERT_FALSE(why_illegal(position, rules, *part.best)) << where();
    incomplete += part.complete ? 0 : 1;
  }
  EXPECT_GT(incomplete, 20);
}

TEST_F(Study, AHardMoveDoesNotStarveAnEasyOne) {
  // Taking ends the game at once if the attacker throws the other sixes; covering leads to a long fight.
  rules = kContestRules;
  position = read_position("H: 6C 6D 6H / 7S 8C 9D TH JS QC KD AH 7C 8D 9S TS / 6S", rules);
  solver = Solver(kMemory);
  const Analysis analysis = analysed(position, {.moves = true}, 40);
  EXPECT_EQ(analysis.moves->back().move.verb, Verb::kTake);
  EXPECT_EQ(analysis.moves->back().winner, Winner::kAttacker);
}

TEST_F(Study, SmallBudgetsOnAWarmSolverRateEverythingInTheEnd) {
  for (int i = 0; i < 60; ++i) {
    draw(11);
    solver = Solver(kMemory);
    Ratings ratings = Ratings::blank(position, rules);
    for (int calls = 0; !ratings.complete(); ++calls) {
      ASSERT_LT(calls, 100'000) << where();
      Budget budget(2000);
      rate(solver, position, rules, ratings, budget);
    }
    ASSERT_EQ(ratings.winner, analysed(position, {}).winner) << where();
  }
}

TEST_F(Study, ALineIsLegalFaultlessAndEndsAsItShould) {
  for (int i = 0; i < 400; ++i) {
    draw(i % 20 == 0 ? 13 : 9);
    const Analysis analysis = analysed(position, {.line = true});
    ASSERT_TRUE(analysis.complete) << where();
    PositionInLine game(position, rules);
    std::set<std::string> passed;
    std::string text = to_text(position);
    for (const Move& move : *analysis.line) {
      ASSERT_TRUE(passed.insert(to_text(game.position())).second) << where();
      text += '\n' + to_text(move);
      game.play(read_move(to_text(move), game.position(), rules));
    }
    ASSERT_TRUE(reviewed(read_record(text, RuleChoice::exactly(rules))).mistakes.empty()) << text;
    const auto result = outcome(game.position(), rules);
    ASSERT_EQ(game.renamed(result.value_or(Winner::kDraw)), analysis.winner) << where();
    ASSERT_TRUE(result || passed.contains(to_text(game.position()))) << where();
  }
}

// A clock stops a search through the watcher, which tells nothing of how much is left.
TEST_F(Study, ALineIsWholeIfTheLimitAllowsAnyLine) {
  for (int i = 0; i < 40; ++i) {
    draw(13);
    if (i == 0)
      position = read_position("C: 6S 7S 7D 8D 9D 9H JD / 6D 7H 8S 9S 9C KH AH", rules = kClassicRules);
    solver = Solver(kMemory);
    Budget cheapest;
    first_line(solver, position, rules, solver.solve(position, rules, cheapest), cheapest);
    const std::uint64_t nodes = cheapest.spent() + 1 + random.below(20'000);
    for (Budget budget : {Budget(nodes), Budget(Budget::kUnlimited,
                                                [nodes](std::uint64_t spent) { return spent < nodes; })}) {
      solver = Solver(kMemory);
      const Analysis analysis = analyse(solver, position, rules, {.best = true, .line = true}, budget);
      ASSERT_TRUE(analysis.complete) << where();
      PositionInLine game(position, rules);
      for (const Move& move : *analysis.line) game.play(read_move(to_text(move), game.position(), rules));
      ASSERT_EQ(game.result().value_or(Winner::kDraw), analysis.winner) << where();
    }
  }
}

TEST_F(Study, TheWinnerHurriesAndTheLoserHoldsOut) {
  for (int i = 0; i < 200; ++i) {
    draw(6);
    const Analysis analysis = analysed(position, {.line = true});
    if (analysis.winner == Winner::kDraw) continue;
    const Role winner = analysis.winner == Winner::kAttacker ? Role::kAttacker : Role::kDefender;
    const int length = static_cast<int>(analysis.line->size());
    std::map<std::string, bool> known;
    ASSERT_TRUE(wins_within(position, rules, winner, length, known)) << where();
    ASSERT_FALSE(wins_within(position, rules, winner, length - 1, known)) << where();
  }
}

TEST_F(Study, TheBestMoveTakesAShortWinAndNoNeedlessTake) {
  constexpr int kShort = 6;
  int short_wins = 0, takes = 0;
  for (int round = 0; round < 4000; ++round) {
    draw(7);
    Budget budget;
    const Analysis analysis = analyse(solver, position, rules, {.best = true}, budget);
    if (!analysis.best) continue;
    const Role mover = position.to_move();
    std::map<std::string, bool> known;
    int moves = 1;
    while (moves <= kShort && !wins_within(position, rules, mover, moves, known)) ++moves;
    const PositionInLine game(position, rules), next = game.after(*analysis.best);
    if (moves <= kShort) {
      ++short_wins;
      ASSERT_TRUE(wins_within(next.position(), rules, next.renamed(mover), moves - 1, known))
          << to_text(position);
    } else if (analysis.winner == as_winner(mover) && mover == Role::kDefender && !rules.transfers) {
      // Where a cover wins too, a take has to be the quicker.
      PlainSolver plain(rules);
      const auto wins = [&](const Move& move) { return value_after(plain, game, move) == analysis.winner; };
      const std::vector<Move> all = legal_moves(position, rules);
      if (!wins(all.back()) || std::none_of(all.begin(), all.end() - 1, wins)) continue;
      ++takes;
      if (analysis.best->verb != Verb::kTake) continue;
      while (!wins_within(position, rules, mover, moves, known)) ++moves;
      ASSERT_TRUE(wins_within(next.position(), rules, mover, moves - 1, known)) << where();
    }
  }
  EXPECT_GT(short_wins, 200);
  EXPECT_GT(takes, 0);
}

TEST_F(Study, PlayingTheBestMoveFinishesAWonGameAgainstAnyReplies) {
  for (int i = 0; i < 400; ++i) {
    draw(9);
    rules.transfers = rules.transfers || i % 2 == 0;
    const Winner winner = analysed(position, {}).winner;
    if (winner == Winner::kDraw) continue;
    PositionInLine game(position, rules);
    for (std::set<std::string> passed; !outcome(game.position(), rules);) {
      ASSERT_TRUE(passed.insert(to_text(game.position())).second) << where();
      if (random.below(2) == 0) solver = Solver(kMemory);
      const bool winner_moves = as_winner(game.renamed(game.position().to_move())) == winner;
      game.play(winner_moves ? *analysed(game.position(), {.best = true, .line = i % 8 == 0}).best
                             : random.move(game.position(), rules));
    }
    ASSERT_EQ(game.renamed(*outcome(game.position(), rules)), winner) << where();
  }
}

TEST_F(Study, ReviewFindsExactlyTheMovesThatChangedTheResult) {
  for (int i = 0; i < 300; ++i) {
    draw(7);
    PlainSolver plain(rules);
    Record record{Replay(GameState(position, {rules}))};
    const auto by_seat = [](Winner winner) { return Duel{}.scores_of(winner).value(); };
    std::vector<Mistake> expected;
    for (PositionInLine game(position, rules); !outcome(game.position(), rules) && random.below(30) != 0;) {
      const Move move = random.move(game.position(), rules);
      const Seat seat = game.mover() == Role::kAttacker ? 0 : 1;
      record.entries.push_back({seat, {move}});
      Mistake mistake{record.entries.size(), seat, by_seat(game.renamed(plain.solve(game.position()))),
                      by_seat(value_after(plain, game, move))};
      for (const Move& option : legal_moves(game.position(), rules)) {
        if (by_seat(value_after(plain, game, option)) == mistake.before) mistake.better.push_back(option);
      }
      if (mistake.before != mistake.after) expected.push_back(mistake);
      game.play(move);
    }
    const OpenReview found = reviewed(record);
    ASSERT_TRUE(found.complete && found.mistakes == expected) << where();
  }
}

TEST_F(Study, ReviewJudgesAThrowOutOfTurnAndADoneLeftOut) {
  rules = kTransferRules;
  const OpenReview early =
      reviewed(read_record("H: 6S 6C 6H 7S 7H / 6D 7C\nlead 6S\nthrow 6C", {kTransferSet}));
  EXPECT_EQ(first_winner(early.results.front()), Winner::kAttacker);
  EXPECT_NE(first_winner(early.results[1]), Winner::kAttacker);
  EXPECT_EQ(first_winner(early.results.back()), Winner::kAttacker);

  rules = kClassicRules;
  const OpenReview left_out = reviewed(read_record("H: 6S 7C / 7S AH\nlead 6S\ncover 6S-7S\nlead AH", {}));
  ASSERT_EQ(left_out.mistakes.size(), 2U);
  EXPECT_EQ(left_out.mistakes[1].number, 3U);
  EXPECT_EQ(to_text(left_out.mistakes[1].better), "throw 7C");
}

TEST_F(Study, APuzzleHasThreeLeadsAndOneWinsWhateverTheSolver) {
  const auto unlimited = [] { return Budget(); };
  for (const auto& [set, stock] :
       {std::pair{kContestRules, 0}, {kClassicRules, 0}, {kTransferRules, 0}, {kClassicRules, 2}}) {
    const DealPlan plan{.seed = 5,
                        .attacker_cards = 4 - stock / 2,
                        .defender_cards = 3 - stock / 2,
                        .pack = 24,
                        .stock = stock};
    PuzzleFinder finder(plan, set);
    PuzzleFinder twin(plan, set);
    for (int i = 0; i < 20; ++i) {
      const Puzzle puzzle = finder.next(solver, unlimited).value();
      Solver cold(std::size_t{1} << 20);
      ASSERT_TRUE(twin.next(cold, unlimited).value().position == puzzle.position);
      PlainSolver plain(set);
      const std::vector<Move> leads = legal_moves(puzzle.position, set);
      ASSERT_GE(leads.size(), 3U);
      for (const Move& lead : leads) {
        ASSERT_EQ(value_after(plain, PositionInLine(puzzle.position, rules), lead) == Winner::kAttacker,
                  lead == puzzle.solution);
      }
    }
  }
}

TEST(Dealer, PutsATrumpUnderAStockOfAnySize) {
  for (const auto& trump : std::vector<std::optional<Trump>>{std::nullopt, Trump(), Trump(Suit::kClubs)}) {
    for (int stock = 1; stock <= 12; ++stock) {
      const Position deal = Dealer({.seed = 7, .pack = 24, .trump = trump, .stock = stock}).next();
      EXPECT_EQ(deal.stock.size(), stock);
      EXPECT_EQ(deal.cards().size(), 12 + stock);
      EXPECT_EQ(deal.trump, trump.value_or(deal.stock.last().suit()));
      EXPECT_FALSE(why_impossible(deal, kClassicRules));
    }
  }
  EXPECT_THROW(Dealer({.pack = 24, .stock = 13}), InputError);
  EXPECT_THROW(Dealer({.stock = -1}), InputError);
}

}  // namespace
}  // namespace faceup::core::durak
