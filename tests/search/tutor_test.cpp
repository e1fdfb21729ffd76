#include "durak/search/fitting/tutor.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "durak/search/fitting/curves.hpp"
#include "durak/search/fitting/learner.hpp"
#include "durak/search/team.hpp"
#include "engine/resources.hpp"
#include "search/describe.hpp"
#include "search/solving.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak::search::fitting {
namespace {

using faceup::testing::describe;
using faceup::testing::RandomDurak;

constexpr Tutor::Plan kEager{.hard_number = 1, .nodes_if_hard = 20, .nodes_otherwise = 40, .samples = 500};

// Whether the player to move wins a position.
struct Question {
  Position position;
  Rules rules;
  Setting setting = make_setting(position, rules);
  Option root{make_node(position, rules, position.to_move()), true};
};

// One that takes some search, and so earns an eager tutor's lesson.
Question some_question(RandomDurak& random, bool with_stock) {
  for (;;) {
    const Rules rules = random.rules_with_hand();
    const Position position = with_stock ? random.position_with_stock(rules, 13) : random.position(rules, 15);
    Budget budget(8000);
    if (Solver(faceup::testing::kMemory).wins(position, rules, position.to_move(), budget) &&
        budget.spent() > 1000)
      return {position, rules};
  }
}

TEST(Tutor, ChangesNoAnswerAlsoInSlicesAndWithThreads) {
  RandomDurak random(1);
  Solver untaught(faceup::testing::kMemory);
  for (int i = 0; i < 8; ++i) {
    const Question question = some_question(random, i % 2 == 0);
    Team team(1024 * engine::kMiB, engine::make_crew(1 + i / 4), kEager);
    Numbers numbers;
    std::uint64_t spent = 0;
    while (!numbers.solved()) {
      Budget slice(i % 4 < 2 ? 300 : Budget::kUnlimited);
      numbers = team.choose({&question.root, 1}, question.setting, slice).numbers;
      spent += slice.spent();
    }
    Budget budget;
    EXPECT_EQ(numbers.won(),
              untaught.wins(question.position, question.rules, question.position.to_move(), budget))
        << describe(question.position, question.rules);
    EXPECT_GT(spent, 10 * kEager.samples);  // the lesson is paid for
  }
}

TEST(Tutor, StopsWithItsBudgetGoesOnAndForgetsAtAnotherDeal) {
  RandomDurak random(2);
  const Question question = some_question(random, false), other = some_question(random, true);
  Tutor tutor({.hard_number = 1, .nodes_if_hard = 20, .samples = 20'000});
  tutor.attend({&question.root, 1}, question.setting);
  EXPECT_FALSE(tutor.wants_turn());
  tutor.count_nodes(20);
  Budget little(1000), plenty;
  tutor.take_turn({&question.root, 1}, question.setting, little);
  EXPECT_LT(little.spent(), 3000);
  EXPECT_TRUE(tutor.wants_turn());

  tutor.take_turn({&question.root, 1}, question.setting, plenty);
  tutor.attend({&question.root, 1}, question.setting);
  EXPECT_FALSE(tutor.wants_turn());
  const int head = model::Large::head_of(question.root.node, question.setting);
  EXPECT_FALSE(tutor.weights().heads[head].hidden.bias ==
               model::shipped<model::Large>().heads[head].hidden.bias);

  tutor.attend({&other.root, 1}, other.setting);
  EXPECT_EQ(&tutor.weights(), &model::shipped<model::Large>());
}

TEST(Tutor, WaitsWhereTheDealDoesNotLookHard) {
  RandomDurak random(3);
  const Question question = some_question(random, false);
  Tutor tutor({.nodes_if_hard = 20, .nodes_otherwise = 40, .samples = 500});
  Budget budget;
  tutor.attend({&question.root, 1}, question.setting);
  for (const bool taught : {false, true}) {
    tutor.count_nodes(20);
    ASSERT_TRUE(tutor.wants_turn());
    tutor.take_turn({&question.root, 1}, question.setting, budget);
    EXPECT_EQ(budget.spent() > 0, taught);
  }
}

TEST(Learner, StartsFromFittedWeightsAsTheyAre) {
  Learner<model::Large> learner(model::shipped<model::Large>());
  learner.restore(learner.state());
  EXPECT_TRUE(nets::file_of(learner.rounded()) == nets::file_of(model::shipped<model::Large>()));
}

TEST(Curves, AreCloseToTheLibrarys) {
  for (int step = -600; step <= 600; ++step) {
    const float x = static_cast<float>(step) / 13;
    EXPECT_NEAR(two_to_the(x) / std::exp2(x), 1, 0.001) << x;
    EXPECT_NEAR(binary_log(std::exp2(x)), x, 0.002) << x;
    EXPECT_NEAR(chance_of(x), 1 / (1 + std::exp(-x)), 0.001) << x;
  }
}

}  // namespace
}  // namespace faceup::core::durak::search::fitting
