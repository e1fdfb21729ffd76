#include <gtest/gtest.h>

#include <atomic>
#include <optional>
#include <stdexcept>
#include <utility>

#include "durak/search/node_table.hpp"
#include "durak/search/solver.hpp"
#include "engine/resources.hpp"
#include "search/describe.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak {
namespace {

using faceup::testing::describe;
using faceup::testing::RandomDurak;

// Real threads, and a count of the times that they were called in.
Crew counted_crew(int threads, int& calls) {
  return {threads,
          [crew = engine::make_crew(threads), &calls](int count, const std::function<void(int)>& job) {
            ++calls;
            crew.run(count, job);
          }};
}

Position whole_pack() {
  Position deal{Suit::kHearts};
  for (int index = 0; index < kCardCount; ++index)
    ((index + index / kSuitCount) % 2 == 0 ? deal.attacker : deal.defender).insert(Card::from_index(index));
  return deal;
}

TEST(Crew, ReachesTheAnswersOfOneThread) {
  RandomDurak random(1);
  for (const std::size_t memory : {engine::kMiB, 64 * engine::kMiB}) {
    int calls = 0;
    for (int hard = 0; hard < 12;) {
      const Rules rules = random.rules();
      const Position position = random.position(rules, 16);
      Solver alone(64 * engine::kMiB), together(memory, counted_crew(2 + hard % 3, calls));
      Budget limited(40000), unlimited;
      const Winner expected = alone.solve(position, rules, limited);
      if (expected == Winner::kUnknown || limited.spent() < 8000) continue;
      ASSERT_EQ(together.solve(position, rules, unlimited), expected) << describe(position, rules);
      ++hard;
    }
    EXPECT_GT(calls, 0);
  }
}

TEST(Crew, CanGrowInTheMiddleOfASearch) {
  RandomDurak random(3);
  int calls = 0;
  for (int hard = 0; hard < 8;) {
    const Rules rules = random.rules();
    const Position position = random.position(rules, 16);
    Solver alone(64 * engine::kMiB), growing(engine::kMiB / 3);
    Budget limited(40000);
    const Winner expected = alone.solve(position, rules, limited);
    if (expected == Winner::kUnknown || limited.spent() < 12000) continue;
    int threads = 1;
    Budget lending(Budget::kUnlimited, [&](std::uint64_t) {
      if (++threads <= 4) growing.enlarge(threads * threads * engine::kMiB / 3, counted_crew(threads, calls));
      return true;
    });
    ASSERT_EQ(growing.solve(position, rules, lending), expected) << describe(position, rules);
    ++hard;
  }
  EXPECT_GT(calls, 0);
}

// Keys with and without a stock, of which many differ in one word alone.
search::Key table_key(std::uint64_t number) {
  if (number % 3 == 0) return {number % 7, search::Key::kWithStock, number + 1};
  return number % 3 == 1 ? search::Key{number, search::Key::kWithStock << 2}
                         : search::Key{number % 7, number | search::Key::kWithStock << 2};
}

TEST(Crew, FindsOnlyWhatWasStoredWhileTheTableGrows) {
  constexpr std::uint64_t kEntries = 300'000;
  search::NodeTable table(16 * engine::kMiB);
  std::atomic<std::uint64_t> next = 0, wrong = 0;
  const auto look_up = [&](std::uint64_t number) {
    const std::optional<search::Numbers> found = table.find(table_key(number), table_key(number).hash());
    if (found && (!found->solved() || found->won() != (number % 5 < 2))) ++wrong;
    return found.has_value();
  };
  table.share();
  engine::make_crew(3).run(3, [&](int thread) {
    std::uint64_t booked = 0;
    for (std::uint64_t number = next++; number < kEntries; number = next++) {
      table.store(table_key(number), table_key(number).hash(), search::Numbers::proved(number % 5 < 2, 1), 1);
      for (const std::uint64_t other : {number / 2, number + 1}) look_up(other);
      if (thread == 0) table.make_room(2 * (number - std::exchange(booked, number)));
    }
  });
  table.unshare();
  std::uint64_t kept = 0;
  for (std::uint64_t number = 0; number < kEntries; ++number) kept += look_up(number) ? 1 : 0;
  EXPECT_EQ(wrong, 0);
  EXPECT_GT(kept, 2 * engine::kMiB / 64 * 3 * 3 / 2);  // far more than the first block holds
}

TEST(Crew, KeepsToTheBudget) {
  int calls = 0;
  Solver solver(64 * engine::kMiB, counted_crew(3, calls));
  Budget by_nodes(30000);
  EXPECT_EQ(solver.solve(whole_pack(), kContestRules, by_nodes), Winner::kUnknown);
  EXPECT_GE(by_nodes.spent(), 30000);
  EXPECT_LT(by_nodes.spent(), 31000);
  EXPECT_GT(calls, 0);

  Budget by_watcher(Budget::kUnlimited, [](std::uint64_t nodes) { return nodes < 30000; });
  EXPECT_EQ(solver.solve(whole_pack(), kContestRules, by_watcher), Winner::kUnknown);
}

TEST(Crew, StopsWhenTheWatcherThrowsAndWorksOn) {
  int calls = 0;
  Solver solver(64 * engine::kMiB, counted_crew(2, calls)), alone(engine::kMiB);
  Budget throwing(Budget::kUnlimited, [&calls](std::uint64_t) {
    if (calls > 0) throw std::runtime_error("interrupted");
    return true;
  });
  EXPECT_THROW(solver.solve(whole_pack(), kTransferRules, throwing), std::runtime_error);

  RandomDurak random(2);
  Budget budget;
  for (int i = 0; i < 50; ++i) {
    const Position position = random.position(kTransferRules, 10);
    ASSERT_EQ(solver.solve(position, kTransferRules, budget), alone.solve(position, kTransferRules, budget));
  }
}

}  // namespace
}  // namespace faceup::core::durak
