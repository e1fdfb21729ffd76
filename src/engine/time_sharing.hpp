#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace faceup::core::engine {

// Runs jobs of unknown length so that a quick one never waits for a long one to end. A few jobs have a place
// at a time, which is a share of the memory. Of those, the ones that have had the least time get the threads.
// If a new job finds no place, the youngest gives up its own after a short trial, and starts again later.
class TimeSharing {
 public:
  // A job must ask this every few milliseconds, and return soon after a no. It may pause there.
  using GoOn = std::function<bool()>;
  // It must not throw, and may be run again after a no.
  using Work = std::function<void(const GoOn&)>;

  // There must be at least two places.
  TimeSharing(int threads, int places);
  TimeSharing(const TimeSharing&) = delete;
  TimeSharing& operator=(const TimeSharing&) = delete;
  // Cancels all that is left.
  ~TimeSharing();

  // `bytes` are what it holds until it has ended. Returns its number.
  std::uint64_t submit(Work work, std::size_t bytes);
  // Does nothing to a job that has ended.
  void cancel(std::uint64_t number);
  // Whether the jobs hold at most so many bytes, now or before `patience` has run out.
  bool wait_until_within(std::size_t bytes, std::chrono::milliseconds patience);

 private:
  using Clock = std::chrono::steady_clock;
  using Lock = std::unique_lock<std::mutex>;

  struct Job {
    enum class State : std::uint8_t { kPaused, kRunning, kEvicted, kCancelled };

    Work work;
    std::uint64_t number;
    std::size_t bytes;
    State state = State::kPaused;
    bool has_thread = false;
    Clock::duration served{};
    Clock::time_point since{};
  };

  void serve_place();
  bool take_turn(Job& job, Lock& lock);
  void release_thread(Job& job);
  bool go_on(Job& job);
  [[nodiscard]] const Job* least_served(bool among_paused) const;

  int free_threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Job> new_, evicted_, placed_;
  std::uint64_t submitted_ = 0;
  std::size_t bytes_ = 0;
  bool closing_ = false;
  std::vector<std::thread> places_;
};

}  // namespace faceup::core::engine
