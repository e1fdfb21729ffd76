#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#include "api/durak/review.hpp"
#include "coach/games.hpp"
#include "durak/player/habits.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/player.hpp"
#include "durak/search/share_out.hpp"
#include "durak/study/ratings.hpp"
#include "engine/resources.hpp"
#include "support/plain_solver.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak {
namespace {

TEST(ShareOut, RunsEachTaskOnceAndPaysForAll) {
  const Crew crew = engine::make_crew(3);
  const std::thread::id caller = std::this_thread::get_id();
  Budget whole(Budget::kUnlimited, [&](std::uint64_t) { return std::this_thread::get_id() == caller; });
  std::vector<int> runs(100);
  const auto run = [&](std::size_t index, Budget& budget) {
    ++runs[index];
    budget.spend(100 * index);
  };
  share_out({runs.size(), 3, run}, whole.with_crew(&crew));
  EXPECT_EQ(runs, std::vector<int>(100, 1));
  EXPECT_EQ(whole.spent(), 495'000U);
  EXPECT_FALSE(whole.stopped());
}

TEST(ShareOut, EndsEveryTaskAtAStopOrAnError) {
  const Crew crew = engine::make_crew(3);
  std::atomic<bool> begun = false;
  // The caller is soon out of work, and must go on watching.
  const std::thread::id caller = std::this_thread::get_id();
  const auto endless_elsewhere = [&](std::size_t /*index*/, Budget& budget) {
    while (std::this_thread::get_id() == caller && !begun) std::this_thread::yield();
    while (std::this_thread::get_id() != caller && !budget.stopped()) {
      begun = true;
      budget.look();
    }
  };
  Budget stopping(Budget::kUnlimited, [](std::uint64_t) { return false; });
  share_out({4, 3, endless_elsewhere}, stopping.with_crew(&crew));
  EXPECT_TRUE(stopping.stopped());

  const auto one_fails = [](std::size_t index, Budget& budget) {
    if (index == 1) throw std::domain_error("task");
    while (!budget.stopped()) budget.look();
  };
  Budget open;
  EXPECT_THROW(share_out({4, 3, one_fails}, open.with_crew(&crew)), std::domain_error);
}

TEST(Ratings, ApartAreThoseOfThePlainSolver) {
  const Crew crew = engine::make_crew(2);
  testing::RandomDurak random(1);
  for (int i = 0; i < 200; ++i) {
    const Rules rules = random.rules_with_hand();
    const Position position = i % 2 == 0 ? random.position(rules, 8) : random.position_with_stock(rules, 6);
    testing::PlainSolver plain(rules);
    Solver solver(1 << 20);
    Budget budget;
    Ratings ratings = Ratings::blank(position, rules);
    rate_apart(solver, position, rules, ratings, 1, budget.within_memory(1 << 20).with_crew(&crew));
    ASSERT_EQ(ratings.winner, plain.solve(position)) << i;
    for (const Rating& rating : ratings.moves) {
      const Winner after = plain.solve(play(position, rules, rating.move));
      ASSERT_EQ(rating.winner, swaps_roles(position, rating.move) ? swapped(after) : after) << i;
    }
  }
}

Record cheap_game(std::uint64_t seed) { return played_game(rules_for(seed), seed, cheapest_move); }

TEST(Hint, IsTheSameOnAnyNumberOfThreads) {
  const auto scores = [](const View& view, int threads, std::uint64_t nodes) {
    const Crew crew = engine::make_crew(threads);
    Budget budget(nodes);
    std::vector<double> numbers;
    for (const ScoredMove& scored : hint(view, 4, 1, budget.with_crew(&crew)).moves) {
      numbers.insert(numbers.end(), {scored.score, scored.error});
    }
    numbers.push_back(static_cast<double>(budget.spent()));
    return numbers;
  };
  const Record record = cheap_game(1);
  Replay replay = record.start;
  for (std::size_t i = 0; i < record.entries.size(); replay.apply(record.entries[i++])) {
    const std::uint64_t nodes = i % 2 == 0 ? Budget::kUnlimited : 3000;
    if (i % 3 != 0) continue;
    const View view = replay.state().view(replay.state().mover);
    ASSERT_EQ(scores(view, 1, nodes), scores(view, 3, nodes)) << i;
  }
}

TEST(Review, IsTheSameOnAnyNumberOfThreadsAlsoWithinALimit) {
  const auto reviewed = [](const Record& record, int threads, std::uint64_t nodes) {
    api::Context context(std::size_t{512} << 20, engine::make_crew(threads));
    return api::review_json(api::review({record}, {{.level = 1}, {std::nullopt, nodes}}, context)).text();
  };
  const Record record = seen_from(cheap_game(3), 0);
  const std::string whole = reviewed(record, 1, Budget::kUnlimited);
  EXPECT_EQ(reviewed(record, 3, Budget::kUnlimited), whole);
  for (const std::uint64_t nodes : {1, 2000, 7000}) {
    const std::string part = reviewed(record, 1, nodes);
    EXPECT_LT(part.size(), whole.size());
    EXPECT_EQ(reviewed(record, 3, nodes), part);
  }
}

}  // namespace
}  // namespace faceup::core::durak
