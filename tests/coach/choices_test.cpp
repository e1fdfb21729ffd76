#include <gtest/gtest.h>

#include <algorithm>

#include "coach/games.hpp"
#include "durak/coach/recorded_choices.hpp"
#include "durak/notation/whole_deal.hpp"
#include "play/random_games.hpp"

namespace faceup::core::durak {
namespace {

Record game_of_any_rules(int index, Random& random) {
  return played_game(random_game_rules(random, 2 + index % 5), random.next(), [&random](const View& view) {
    const std::vector<Move> moves = legal_moves(view);
    return moves[random.below(2) == 0 ? 0 : random.below(moves.size())];
  });
}

TEST(WholeDeal, LooksToTheRecorderAsHisOwnGameDid) {
  Random random(1);
  for (int index = 0; index < 100; ++index) {
    Record game = game_of_any_rules(index, random);
    game.entries.resize(random.below(game.entries.size()));
    const Record seen = seen_from(game, 1);
    const std::optional<Record> whole = with_every_card(seen, random);
    ASSERT_TRUE(whole && whole->start.shows_every_card()) << index;
    ASSERT_EQ(record_text(seen_from(whole.value(), 1)), record_text(seen)) << index;
  }
}

TEST(RecordedChoices, GiveTheLossOfSeveralCardsToOneLegalDecision) {
  Random random(2);
  int runs = 0;
  for (int index = 0; index < 30; ++index) {
    for (RecordedChoice& each : choices_in(game_of_any_rules(index, random)).judged) {
      if (each.choice.steps.size() < 2) continue;
      ++runs;
      Budget budget;
      const Verdict verdict = judge(each.choice, {.level = 1}, budget);
      each.settle(verdict);
      double lost = 0;
      for (const Decision& decision : each.decisions) {
        const std::vector<Move> legal = legal_moves(decision.view());
        ASSERT_EQ(std::count(legal.begin(), legal.end(), decision.best()), 1) << index;
        ASSERT_EQ(std::count(legal.begin(), legal.end(), decision.move()), 1) << index;
        lost += decision.lost();
        if (!decision.grade()) continue;
        EXPECT_FALSE(
            explain(decision.choice, decision, Names::numbered(decision.view().seats()), {.level = 1}, budget)
                .empty());
      }
      ASSERT_EQ(lost, verdict.lost()) << index;
    }
  }
  EXPECT_GT(runs, 50);
}

}  // namespace
}  // namespace faceup::core::durak
