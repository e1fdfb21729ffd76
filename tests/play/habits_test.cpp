#include "durak/player/habits.hpp"

#include <gtest/gtest.h>

#include "coach/games.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/view_text.hpp"
#include "durak/player/player.hpp"
#include "durak/rules/card_sets.hpp"
#include "play/random_games.hpp"

namespace faceup::core::durak {
namespace {

Move choice_of(int level, const View& view, std::uint64_t seed) {
  Budget budget;
  return choose_move(view, method_of(level), seed, budget);
}

TEST(Habits, AreThoseOfPeople) {
  for (const auto& [view, move] : std::vector<std::pair<std::string, std::string>>{
           {"H: 6H 7S 7D 7H QC AS / 6? / stock 23? 9H", "lead 7S 7D"},
           {"H: 5? / 6H KS 8D 9D QC AC / 7S / stock 23? 9H", "cover 7S-KS"},
           {"H: 5? / AH 6S 8D 9D QC AC / 7S / stock 23? 9H", "cover 7S-AH"},
           {"H: 4? / 8S 9C TC JC QC AC / 7S 7D / stock 23? 9H", "take"},
           {"H: AD 8C 9C TC JC / 5? / 7S-AS / stock 23? 9H", "throw AD"},
           {"H: 7H 8C 9C TC JC / 5? / 7S-AS / stock 23? 9H", "done"}}) {
    EXPECT_EQ(to_text(habitual_move(read_view(view, {}))), move) << view;
  }
}

TEST(Habits, GiveLegalMovesUnderAnyRules) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    Game game(random_game_rules(random, 2 + i % 5), random.next());
    for (int made = 0; made < 300 && !game.scores(); ++made) {
      const std::vector<Move> legal = game.legal_moves();
      const Move move = habitual_move(game.view());
      ASSERT_NE(std::find(legal.begin(), legal.end(), move), legal.end()) << i;
      game.play(made % 3 == 0 ? random_move(game, random) : move);
    }
  }
}

TEST(Levels, WasteNoTrumpWhileTheStockIsLarge) {
  const View lead = read_view("H: 6H AH 7S 9D QC KC / 6? / stock 23? 9H", {});
  const View cover = read_view("H: 5? / AH KS 8D 9D QC AC / 7S / stock 23? 9H", {});
  for (int level = 1; level <= 3; ++level) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      for (const View& view : {lead, cover})
        ASSERT_TRUE((choice_of(level, view, seed).cards & trumps_of(view.trump)).empty()) << level;
    }
  }
}

TEST(Levels, GoOutAtTheFirstChance) {
  Random random(2);
  int chances = 0;
  for (int i = 0; i < 400; ++i) {
    for (Game game(random_game_rules(random, 2 + i % 5), random.next()); !game.scores();) {
      const GameState& now = game.now();
      const auto wins = [&now](const Move& move) {
        const GameState next = now.with(move);
        return next.scores() ? next.scores()->at(now.mover) == 1
                             : next.hands.at(now.mover).empty() && next.table.open().empty();
      };
      const std::vector<Move> legal = game.legal_moves();
      if (now.stock.empty() && legal.size() > 1 && std::any_of(legal.begin(), legal.end(), wins)) {
        ++chances;
        ASSERT_TRUE(wins(choice_of(1 + i / 5 % 5, game.view(), i))) << to_text(game.view());
      }
      game.play(random_move(game, random));
    }
  }
  EXPECT_GT(chances, 100);
}

}  // namespace
}  // namespace faceup::core::durak
