#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

#include "engine/batch.hpp"

namespace faceup::core::engine {
namespace {

using Numbers = Batch<int, int>;

// Stands for a search that only its budget can end.
void search_for_ever(durak::Budget budget) {
  while (!budget.exhausted()) budget.spend(1);
}

std::vector<int> first_numbers(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

TEST(Batch, DeliversInOrderOnAnyNumberOfThreads) {
  for (const int threads : {1, 2, 9}) {
    for (const int count : {0, 1, 30000}) {
      std::vector<int> answers;
      Numbers batch({threads}, {.work = [](int item, Worker&) { return item; },
                                .deliver = [&](int answer) { answers.push_back(answer); }});
      for (const int item : first_numbers(count)) batch.submit(item);
      batch.finish();
      EXPECT_EQ(answers, first_numbers(count));
    }
  }
}

TEST(Batch, WorksOnItemsSideBySide) {
  std::promise<int> from_second;
  std::vector<int> answers;
  const auto work = [&](int item, Worker&) {
    if (item == 0) return from_second.get_future().get();
    from_second.set_value(7);
    return 8;
  };
  Numbers batch({2}, {.work = work, .deliver = [&](int answer) { answers.push_back(answer); }});
  batch.submit(0);
  batch.submit(1);
  batch.finish();
  EXPECT_EQ(answers, (std::vector{7, 8}));
}

TEST(Batch, AnErrorComesAtItsTurnAndCancelsTheRest) {
  std::vector<int> answers;
  const auto work = [](int item, Worker& worker) {
    if (item == 100) throw std::domain_error("bad item");
    if (item > 100) search_for_ever(worker.budget({}));
    return item;
  };
  Numbers batch({4}, {.work = work, .deliver = [&](int answer) { answers.push_back(answer); }});
  for (const int item : first_numbers(200)) batch.submit(item);
  EXPECT_THROW(batch.finish(), std::domain_error);
  EXPECT_EQ(answers, first_numbers(100));
}

TEST(Batch, ReadsOnlyALittleAheadOfAHardItemAndNeverDeliversACancelledOne) {
  constexpr std::size_t kItemBytes = 100'000;
  int submitted = 0, delivered = 0, ticks = 0;
  const auto work = [](int item, Worker& worker) {
    if (item == 0) search_for_ever(worker.budget({}));
    return item;
  };
  const auto give_up = [&](const BatchProgress& progress) {
    if (progress.nodes > 0 && ++ticks == 4) throw std::domain_error("Ctrl-C");
  };
  const auto submit_for_ever = [&] {
    Numbers batch({2}, {.work = work,
                        .deliver = [&](int) { ++delivered; },
                        .bytes_of = [](int) { return kItemBytes; },
                        .tick = give_up});
    for (;; ++submitted) batch.submit(submitted, kItemBytes);
  };
  EXPECT_THROW(submit_for_ever(), std::domain_error);
  EXPECT_LT(submitted * kItemBytes, 10 * kMiB);
  EXPECT_EQ(delivered, 0);
}

TEST(Batch, ASingleItemGetsAllThreadsAndMemory) {
  Resources share;
  const auto work = [&](int item, Worker& worker) {
    share = worker.share();
    return item;
  };
  Numbers batch({8, 100 * kMiB}, {.work = work, .deliver = [](int) {}});
  batch.submit(0);
  batch.finish();
  EXPECT_EQ(share.threads, 8);
  EXPECT_EQ(share.memory_bytes, 100 * kMiB);
}

TEST(Batch, ALongSearchIsLentAllThatIsIdleAndGivesItBack) {
  const Resources all{4, 100 * kMiB};
  std::vector<Resources> shares(7);
  std::atomic<int> delivered = 0, gathered = 0;
  const auto work = [&](int item, Worker& worker) {
    if (item == 0) {
      durak::Budget budget = worker.budget({});
      while (worker.share().threads < all.threads) budget.spend(1);
    } else if (item > 2) {  // these four need a worker each
      for (++gathered; gathered < 4;) std::this_thread::yield();
    }
    shares[item] = worker.share();
    return item;
  };
  Numbers batch(all, {.work = work, .deliver = [&](int) { ++delivered; }});
  for (const int item : {0, 1}) batch.submit(item);
  while (delivered < 2) batch.idle();
  batch.submit(2);
  while (delivered < 3) batch.idle();
  for (const int item : {3, 4, 5, 6}) batch.submit(item);
  batch.finish();
  EXPECT_EQ(shares[0].memory_bytes, all.memory_bytes);
  EXPECT_EQ(shares[2].memory_bytes, all.memory_bytes);  // the same table, still warm
  for (const int item : {3, 4, 5, 6}) EXPECT_EQ(shares[item].memory_bytes, 25 * kMiB);
}

TEST(Batch, ItemsAtWorkNeverNeedMoreThanTheMemory) {
  constexpr int kBound = 16;
  std::atomic<int> in_use = 0, too_much = 0;
  const auto work = [&](int mib, Worker&) {
    const int now = in_use += mib;
    if (now > std::max(kBound, mib)) ++too_much;  // an item beyond the bound works alone
    std::this_thread::yield();
    in_use -= mib;
    return mib;
  };
  int delivered = 0;
  Numbers batch({8, kBound * kMiB}, {.work = work, .deliver = [&](int) { ++delivered; }});
  for (const int item : first_numbers(3000)) {
    const int mib = item * item % 19;
    batch.submit(mib, 0, mib * kMiB);
  }
  batch.finish();
  EXPECT_EQ(too_much, 0);
  EXPECT_EQ(delivered, 3000);
}

TEST(Resources, SharesStayWithinBothBounds) {
  for (const int threads : {1, 2, 17, 4096}) {
    for (const std::size_t mib : {1, 3, 64, 100000}) {
      const Resources all{threads, mib * kMiB};
      for (const int count : {1, all.usable_threads()}) {
        const Resources share = all.share(count);
        EXPECT_GE(share.threads, 1);
        EXPECT_LE(share.threads * count, threads);
        EXPECT_GE(share.memory_bytes, kMiB / 2);
        EXPECT_LE(share.memory_bytes * count, all.memory_bytes);
      }
    }
  }
}

TEST(Crew, RunsEachJobOnceAndPassesOnAnError) {
  const durak::Crew crew = make_crew(4);
  std::atomic<int> ran = 0;
  crew.run(crew.size, [&](int index) { ran += 1 << 4 * index; });
  EXPECT_EQ(ran, 0x1111);
  const auto last_fails = [](int index) {
    if (index == 3) throw std::domain_error("helper");
  };
  EXPECT_THROW(crew.run(crew.size, last_fails), std::domain_error);
}

TEST(Limits, TheClockEndsASearchAndNotBeforeItsTime) {
  const Stopwatch clock;
  search_for_ever(make_budget({.seconds = 0.02}));
  EXPECT_GE(clock.seconds(), 0.02);
}

}  // namespace
}  // namespace faceup::core::engine
