#include "engine/time_sharing.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "engine/limits.hpp"

namespace faceup::core::engine {
namespace {

// Counts those that are inside, and keeps the most.
class Gauge {
 public:
  void enter() {
    const int now = ++inside_;
    for (int most = most_; now > most && !most_.compare_exchange_weak(most, now);) std::this_thread::yield();
  }
  void leave() { --inside_; }
  [[nodiscard]] int most() const { return most_; }

 private:
  std::atomic<int> inside_ = 0, most_ = 0;
};

void finish(TimeSharing& sharing) {
  while (!sharing.wait_until_within(0, kTickInterval)) std::this_thread::yield();
}

TEST(TimeSharing, EndsEveryJobOnceWithinItsThreadsAndPlaces) {
  constexpr int kThreads = 2, kPlaces = 3, kJobs = 12;
  Gauge running, placed;
  std::atomic<int> ended = 0;
  TimeSharing sharing(kThreads, kPlaces);
  const auto work = [&](const TimeSharing::GoOn& go_on) {
    placed.enter();
    int steps = 0;
    for (; steps < 40 && go_on(); ++steps) {
      running.enter();
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      running.leave();
    }
    ended += int{steps == 40};
    placed.leave();
  };
  for (int job = 0; job < kJobs; ++job) sharing.submit(work, 1);
  finish(sharing);
  EXPECT_EQ(ended, kJobs);
  EXPECT_LE(running.most(), kThreads);
  EXPECT_LE(placed.most(), kPlaces);
}

TEST(TimeSharing, LetsAQuickJobPassEndlessOnesAndCancelsThoseWhereverTheyAre) {
  std::promise<void> quick;
  TimeSharing sharing(1, 2);
  const auto endless = [](const TimeSharing::GoOn& go_on) {
    while (go_on()) std::this_thread::yield();
  };
  std::vector<std::uint64_t> numbers(5);
  for (std::uint64_t& number : numbers) number = sharing.submit(endless, 10);
  sharing.submit([&](const TimeSharing::GoOn&) { quick.set_value(); }, 0);
  quick.get_future().wait();
  EXPECT_FALSE(sharing.wait_until_within(49, {}));
  for (const std::uint64_t number : numbers) sharing.cancel(number);
  finish(sharing);
  sharing.submit(endless, 1);  // which the destructor must end
}

}  // namespace
}  // namespace faceup::core::engine
