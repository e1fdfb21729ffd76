#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "durak/player/learnt/network.hpp"
#include "durak/player/learnt/view_features.hpp"
#include "play/random_games.hpp"
#include "train/school.hpp"

namespace faceup::train {
namespace {

using core::Random, core::durak::Game, learnt::ForTables, learnt::ForTwo;

const School<ForTwo>& short_school() {
  static const School<ForTwo> school = [] {
    School<ForTwo> fresh(4, 2);
    while (!fresh.finished()) fresh.teach_batch();
    return fresh;
  }();
  return school;
}

TEST(Training, SlopesAreThoseOfTheOutput) {
  using Shape = ForTwo::Belief;
  Random random(1);
  const auto learner = std::make_unique<Learner<Shape>>();
  learner->randomise(random);
  const auto view = Game({}, 1).view();
  const learnt::ViewFeatures features(view);
  const learnt::Features item = features.of_unseen(view.unseen().lowest(), 1);
  const auto slopes = std::make_unique<Weights<Shape>>();
  Pass pass(learner->weights, features.summary());
  pass.blame(item, 1, *slopes);
  pass.finish(*slopes);

  // Along the slopes, the output must grow by the sum of their squares.
  constexpr float kStep = 1e-4F;
  const float before = pass.rate(item);
  float squares = 0;
  for (std::size_t i = 0; i < slopes->flat().size(); ++i) {
    learner->weights.flat()[i] += kStep * slopes->flat()[i];
    squares += slopes->flat()[i] * slopes->flat()[i];
  }
  ASSERT_GT(squares, 0.1F);
  EXPECT_NEAR((Pass(learner->weights, features.summary()).rate(item) - before) / kStep, squares,
              squares / 50);
}

TEST(Training, TheIntegerNetworkAgreesWithTheOneThatWasTrained) {
  const Student<ForTwo>& student = short_school().student();
  const learnt::Networks<ForTwo>* const networks = &short_school().rounded();

  Random random(2);
  constexpr float kThousandth = 0.001F / learnt::kPolicyUnit;  // of a game
  core::durak::Series squares;
  float largest = 0;
  for (int i = 0; i < 200; ++i) {
    const Game game = random_game(core::durak::random_game_rules(random), random);
    const auto view = game.view();
    const learnt::ViewFeatures features(view);
    const learnt::Features item = features.of_move(game.legal_moves().front());
    const float trained = Pass(student.policy.weights, features.subject()).rate(item);
    const float error = networks->policy.rate(networks->policy.read(features.subject()), item) - trained;
    ASSERT_LT(std::abs(error), 3 * kThousandth);
    squares.add(error * error);
    largest = std::max(largest, std::abs(trained));
  }
  EXPECT_LT(std::sqrt(squares.mean()), kThousandth);
  EXPECT_GT(largest, 0.1F);
}

TEST(Training, StartsFromTheVeryWeightsThatWereShipped) {
  const auto& shipped = core::nets::shipped<learnt::Networks<ForTables>>();
  School<ForTables> school(1, 1);
  ASSERT_FALSE(core::nets::file_of(school.rounded()) == core::nets::file_of(shipped));
  school.start_from(shipped);
  EXPECT_TRUE(core::nets::file_of(school.rounded()) == core::nets::file_of(shipped));
}

TEST(Training, GoesOnFromItsCheckpoint) {
  const std::string path = ::testing::TempDir() + "faceup-checkpoint";
  std::filesystem::remove(path);
  School<ForTwo> later(500, 1);
  EXPECT_FALSE(later.resume(path));

  short_school().save(path);
  ASSERT_TRUE(later.resume(path));
  const auto last_means = [](const School<ForTwo>& school) {
    return school.student().critic.means.upper.back().output;
  };
  EXPECT_EQ(last_means(later), last_means(short_school()));
  EXPECT_NE(last_means(later), Row<ForTwo::Critic::kItemWidth>{});
  EXPECT_EQ(later.student().games, 4U);
  EXPECT_TRUE(later.finished());
  EXPECT_THROW(School<ForTables>(4, 1).resume(path), std::runtime_error);

  std::ofstream(path) << "something else";
  EXPECT_THROW(later.resume(path), std::runtime_error);
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace faceup::train
