#include "durak/player/player.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "durak/game/dealing.hpp"
#include "durak/notation/print.hpp"
#include "durak/player/habits.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/rules/position_in_line.hpp"
#include "play/random_games.hpp"
#include "support/plain_solver.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak {
namespace {

// A level's way of thinking, at a fraction of its work.
Method brisk(int level) {
  Method method = method_of(level);
  for (Effort& effort : method.efforts) effort.steps = std::min<std::uint64_t>(effort.steps, 200);
  for (Effort& effort : method.table_efforts) effort.steps = std::min<std::uint64_t>(effort.steps, 200);
  method.table_exact_nodes = method.exact_nodes = std::min<std::uint64_t>(method.exact_nodes, 2000);
  return method;
}

Move choice(const View& view, const Method& method) {
  Budget budget;
  return choose_move(view, method, 1, budget);
}

std::vector<double> scores(const Hint& given) {
  std::vector<double> all;
  all.reserve(given.moves.size());
  for (const ScoredMove& scored : given.moves) all.push_back(scored.score);
  return all;
}

// A position of which the player to move knows every card.
View open_view(const Position& position, const Rules& rules) {
  GameState state(position, {rules, false, std::nullopt, 52});
  state.shown |= position.cards();
  return state.view(state.mover);
}

double score_of(Role player, Winner winner) {
  return winner == Winner::kDraw ? 0.5 : winner == as_winner(player) ? 1 : 0;
}

TEST(Player, PlaysLegallyUnderAnyRulesAndAnyBudget) {
  Random random(2);
  for (int i = 0; i < 30; ++i) {
    for (Game game(random_game_rules(random, i < 15 ? 2 : 3 + i % 4), random.next()); !game.scores();) {
      Budget budget(i % 2 == 0 ? 1 : Budget::kUnlimited);
      const Move move = game.now().mover == 0 ? choose_move(game.view(), brisk(1 + i % 5), i, budget)
                                              : cheapest_move(game.view());
      const std::vector<Move> legal = game.legal_moves();
      ASSERT_NE(std::find(legal.begin(), legal.end(), move), legal.end()) << i;
      game.play(move);
    }
  }
}

TEST(Player, KeepsASolvedResultAndFinishesAWonGame) {
  testing::RandomDurak random(3);
  for (int i = 0; i < 300; ++i) {
    const Rules rules = random.rules_with_hand();
    const Position start = i % 2 == 0 ? random.position(rules, 7) : random.position_with_stock(rules, 6);
    testing::PlainSolver plain(rules);
    PositionInLine game(start, rules);
    const Role player = start.to_move();
    const auto worth = [&] { return score_of(player, game.renamed(plain.solve(game.position()))); };
    const bool won = worth() == 1;
    for (int moves = 0; moves < 100 && !outcome(game.position(), rules); ++moves) {
      const double before = worth();
      const bool his_turn = game.renamed(game.position().to_move()) == player;
      game.play(his_turn ? choice(open_view(game.position(), rules), method_of(4 + i / 2 % 2))
                         : random.move(game.position(), rules));
      ASSERT_GE(worth(), before) << to_text(start);
    }
    ASSERT_TRUE(!won || outcome(game.position(), rules)) << to_text(start);
  }
}

TEST(Hint, IsExactWhereAllIsKnown) {
  testing::RandomDurak random(4);
  for (int i = 0; i < 300; ++i) {
    const Rules rules = random.rules_with_hand();
    const Position position = i % 2 == 0 ? random.position(rules, 7) : random.position_with_stock(rules, 6);
    testing::PlainSolver plain(rules);
    Budget budget;
    const Hint given = hint(open_view(position, rules), 1 + i % 5, 1, budget);
    ASSERT_TRUE(given.exact);
    ASSERT_EQ(given.moves.size(), legal_moves(position, rules).size());
    ASSERT_EQ(given.best().score, score_of(position.to_move(), plain.solve(position)));
    for (const ScoredMove& scored : given.moves) {
      const PositionInLine next = PositionInLine(position, rules).after(scored.move);
      ASSERT_TRUE(scored.exact);
      ASSERT_EQ(scored.score, score_of(position.to_move(), next.renamed(plain.solve(next.position()))));
    }
  }
}

TEST(Hint, EndsSoonAfterAStopHoweverManyMovesThereAre) {
  const View view = Game({{.hand = 17}}, 1).view();
  Budget budget(Budget::kUnlimited, [](std::uint64_t) { return false; });
  const Hint given = hint(view, kHighestLevel, 1, budget);
  EXPECT_LT(budget.spent(), 2 * Budget::kSlice);
  ASSERT_EQ(given.moves.size(), legal_moves(view).size());
  EXPECT_GT(given.best().score, given.moves.back().score);
}

TEST(Hint, NeverShowsAnEstimateAsAProof) {
  Random random(5);
  for (int i = 0; i < 200; ++i) {
    const Game game = random_game(random_game_rules(random, i % 3 == 0 ? 3 + i % 4 : 2), random);
    View view = game.view();
    if (i % 4 == 0) view.gone = {};
    Budget budget(i % 2 == 0 ? 5 : 3000);
    const Hint given = hint(view, 1, 1, budget);
    ASSERT_EQ(given.moves.size(), game.legal_moves().size());
    const std::vector<double> all = scores(given);
    ASSERT_TRUE(std::is_sorted(all.rbegin(), all.rend()));
    for (const ScoredMove& scored : given.moves) {
      ASSERT_TRUE(scored.exact ? view.knows_all() : scored.score > 0 && scored.score < 1) << i;
    }
    ASSERT_TRUE(!given.exact || given.best().exact);
  }
}

TEST(Player, HasLearntToBeatTheCheapestCard) {
  constexpr int kGames = 300;
  double total = 0;
  for (int i = 0; i < kGames; ++i) {
    Game game({}, i / 2);
    const Seat seat = i % 2;
    while (!game.scores()) {
      game.play(game.now().mover == seat ? choice(game.view(), Method{}) : cheapest_move(game.view()));
    }
    total += game.scores().value().at(seat);
  }
  EXPECT_GT(total / kGames, 0.7);
}

TEST(Player, IsSeldomTheFoolAtATableOfCheapestCards) {
  constexpr int kGames = 400, kPlayers = 4;
  double fool = 0;
  for (int i = 0; i < kGames; ++i) {
    Game game({kClassicRules, false, std::nullopt, kUsualPack, kPlayers}, i / kPlayers);
    const Seat seat = i % kPlayers;
    while (!game.scores())
      game.play(game.now().mover == seat ? choice(game.view(), brisk(3)) : cheapest_move(game.view()));
    fool += 1 - game.scores().value().at(seat);
  }
  EXPECT_LT(fool / kGames, 0.18);
}

TEST(Player, PlaysTheLastTwoOfATableExactly) {
  Random random(6);
  int endings = 0;
  for (int i = 0; i < 150; ++i) {
    for (Game game(random_game_rules(random, 3 + i % 4), random.next()); !game.scores();) {
      const std::optional<Duel> duel = game.now().duel();
      if (!duel || duel->position.cards().size() > 7) {
        game.play(random_move(game, random));
        continue;
      }
      testing::PlainSolver plain(duel->rules);
      const auto worth = [&, seat = game.now().mover](const GameState& state) {
        return state.scores() ? state.scores()->at(seat)
                              : state.duel()->scores_of(plain.solve(state.position()))->at(seat);
      };
      Budget budget;
      const Hint given = hint(game.view(), 1, 1, budget);
      ASSERT_TRUE(given.exact);
      ASSERT_EQ(given.best().score, worth(game.now()));
      ASSERT_EQ(worth(game.now().with(choice(game.view(), method_of(3 + i % 3)))), worth(game.now()));
      ++endings;
      break;
    }
  }
  EXPECT_GT(endings, 30);
}

// The solver is left out, since its choice among equal moves may change. Training changes the digest.
TEST(Player, PlaysAlikeOnEveryPlatform) {
  std::uint64_t digest = 0;
  for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
    Method method = brisk(level);
    method.exact_nodes = method.table_exact_nodes = 0;
    for (Effort& effort : method.efforts) effort.end_nodes = effort.open_nodes = 0;
    for (Effort& effort : method.table_efforts) effort.end_nodes = 0;
    GameRules rules = dealing_rules_of({level % 2 == 0 ? kTransferSet : kClassicSet});
    for (const int players : {2, 3 + level % 4}) {
      rules.players = players;
      for (Game game(rules, level); !game.scores();) {
        const Move move = choice(game.view(), method);
        const double merit = learnt::move_merits(game.view(), {move}).front();
        digest =
            Random(digest ^ move.cards.bits()).next() + static_cast<std::uint64_t>(std::llround(merit * 1e9));
        game.play(move);
      }
    }
  }
  EXPECT_EQ(digest, 5434614250853294445U);
}

TEST(Player, HasAnExponentialOfItsOwn) {
  for (int tenths = -100; tenths <= 100; ++tenths) {
    EXPECT_NEAR(learnt::exponential(tenths / 10.0) / std::exp(tenths / 10.0), 1, 0.001);
  }
}

}  // namespace
}  // namespace faceup::core::durak
