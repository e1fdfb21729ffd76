#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "durak/game/game.hpp"
#include "durak/player/candidates.hpp"
#include "durak/player/learnt/view_features.hpp"
#include "train/exam.hpp"
#include "train/opinion.hpp"
#include "train/school.hpp"

namespace faceup::train {
namespace {

using core::Card, core::durak::Game, core::durak::Move, core::durak::Seat, core::durak::View;
using learnt::ForTables, learnt::ForTwo;

Move favourite(const Student<ForTwo>& student, const Game& game) {
  const View view = game.view();
  const learnt::ViewFeatures features(view);
  const Pass pass(student.policy.weights, features.subject());
  std::vector<Move> moves;
  list_candidates(game.now(), moves);
  return *std::max_element(moves.begin(), moves.end(), [&](const Move& a, const Move& b) {
    return pass.rate(features.of_move(a)) < pass.rate(features.of_move(b));
  });
}

// Of the critic's forecast for seat 0, who had this `score` in the end.
double squared_error(const Student<ForTwo>& student, const Game& game, double score) {
  return std::pow(Opinion(student, game.now(), game.now().stock.cards()).scores().front() - score, 2);
}

// Whether the belief rates the other hand above the stock.
bool guesses_right(const Student<ForTwo>& student, const Game& game) {
  const View view = game.view();
  const learnt::ViewFeatures features(view);
  const Pass pass(student.belief.weights, features.summary());
  core::durak::Series in_stock, in_hand;
  for (const Card card : view.unseen()) {
    const bool held = game.now().position().defender.contains(card);
    (held ? in_hand : in_stock).add(pass.rate(features.of_unseen(card, 1)));
  }
  return in_hand.mean() > in_stock.mean();
}

template <class Kind>
School<Kind> after_a_short_run() {
  School<Kind> school(2'000'000, 1);
  // The warm-up alone is many times as long as this run.
  const_cast<Student<Kind>&>(school.student()).games = 10'000;
  for (int batch = 0; batch < 8; ++batch) school.teach_batch();
  return school;
}

// Rounding differs by platform and soon leads to other games, so each bound leaves much room.
TEST(Training, AShortRunBeatsItsOwnStart) {
  const School<ForTwo> start(1, 1), school = after_a_short_run<ForTwo>();
  const Student<ForTwo>&before = start.student(), &after = school.student();
  core::durak::Series score, error_before, error_after, right_before, right_after;
  for (int i = 0; i < 200; ++i) {
    const Seat seat = i % 2;
    Game game({}, i / 2);
    std::vector<Game> rounds;
    while (!game.scores()) {
      if (game.now().table.empty()) rounds.push_back(game);
      game.play(favourite(game.now().mover == seat ? after : before, game));
    }
    const double result = game.scores().value().front();
    score.add(seat == 0 ? result : 1 - result);
    for (const Game& round : rounds) {
      error_before.add(squared_error(before, round, result));
      error_after.add(squared_error(after, round, result));
      if (round.view().knows_all() || round.view().hidden_in_hands() == 0) continue;
      right_before.add(guesses_right(before, round) ? 1 : 0);
      right_after.add(guesses_right(after, round) ? 1 : 0);
    }
  }
  EXPECT_GT(score.mean(), 0.7);
  EXPECT_LT(error_after.mean(), 0.98 * error_before.mean());
  EXPECT_GT(right_after.mean(), right_before.mean() + 0.1);
}

TEST(Training, AShortRunAtTablesBeatsItsOwnStart) {
  const School<ForTables> start(1, 1), school = after_a_short_run<ForTables>();
  EXPECT_TRUE(
      (Exam{true, learnt::Mind(school.rounded()), learnt::Mind(start.rounded())}.take(1, 100, 1).is_sure()));
}

}  // namespace
}  // namespace faceup::train
