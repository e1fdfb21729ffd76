// What the public headers promise about threads. .ci/run also runs this under ThreadSanitizer.
#include <gtest/gtest.h>

#include <faceup/faceup.hpp>
#include <future>
#include <string>
#include <vector>

#include "library/c_call.hpp"

namespace faceup::durak {
namespace {

using Winners = std::vector<Winner>;

std::vector<Position> some_positions() {
  std::vector<Position> positions = deals_with({{"cards", "5,5"}, {"count", 100}});
  const Options transfers{{"cards", "4,4"}, {"count", 100}, {"rules", "transfer"}};
  for (const Position& position : deals_with(transfers)) positions.push_back(position);
  return positions;
}

Winners winners_of(const std::vector<Analysis>& answers) {
  Winners winners;
  for (const Analysis& answer : answers) winners.push_back(answer.winner);
  return winners;
}

class Threads : public ::testing::Test {
 protected:
  // Both threads read the same positions.
  template <class Work>
  void expect_on_two_threads(const Work& work) {
    std::future<Winners> other = std::async(std::launch::async, work);
    EXPECT_EQ(work(), expected);
    EXPECT_EQ(other.get(), expected);
  }

  Winners through_c(faceup_solver* solver) const {
    Winners winners;
    for (const Position& position : positions) {
      const char* const options = position.rules().transfers ? R"({"rules": "transfer"})" : nullptr;
      const testing::CReply reply =
          testing::call(faceup_durak_solve, solver, to_string(position).c_str(), options);
      for (const Winner winner : {Winner::kAttacker, Winner::kDefender, Winner::kDraw}) {
        if (reply.has(R"("winner":")" + to_string(winner))) winners.push_back(winner);
      }
    }
    return winners;
  }

  const std::vector<Position> positions = some_positions();
  const Winners expected = winners_of(Solver({.threads = 1}).solve_many(positions));
};

TEST_F(Threads, HaveASolverEach) {
  expect_on_two_threads([&] {
    Solver solver({.threads = 1, .memory_mib = 16});
    std::vector<Analysis> answers;
    answers.reserve(positions.size());
    for (const Position& position : positions) answers.push_back(solver.solve(position, {.best = true}));
    return winners_of(answers);
  });
}

TEST_F(Threads, RunBatchesOnWarmTables) {
  expect_on_two_threads([&] {
    Solver solver({.threads = 3, .memory_mib = 16});
    solver.solve_many(positions, {}, {.nodes = 50});
    return winners_of(solver.solve_many(positions));
  });
}

TEST_F(Threads, HaveACSolverEach) {
  expect_on_two_threads([&] { return through_c(testing::new_c_solver().get()); });
}

TEST_F(Threads, TakeTurnsWithOneCSolver) {
  const testing::CSolver solver = testing::new_c_solver();
  expect_on_two_threads([&] { return through_c(solver.get()); });
}

TEST(Blackjack, NeedsNoSolver) {
  const auto work = [] { return blackjack::shoe_with(blackjack::shuffled(6, 1)).profit; };
  std::future<double> other = std::async(std::launch::async, work);
  const double mine = work();
  EXPECT_EQ(other.get(), mine);
}

}  // namespace
}  // namespace faceup::durak
