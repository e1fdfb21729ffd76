#include "durak/search/share_out.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace faceup::core::durak {
namespace {

class Sharing {
 public:
  Sharing(const Tasks& tasks, Budget& whole) : tasks_(tasks), whole_(whole), stopped_(whole.stopped()) {}

  // The calling thread alone may touch the whole budget, so it watches until the last task has ended.
  void work(bool calling) {
    try {
      for (std::size_t index = next_++; index < tasks_.count && !stopped_; index = next_++)
        run(index, calling);
      while (calling && !others_end_soon()) look();
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  void book() {
    if (tasks_.progress) tasks_.progress(finished_);
    whole_.spend(unbooked_.exchange(0));
    if (whole_.stopped()) stopped_ = true;
  }

 private:
  void run(std::size_t index, bool calling) {
    std::uint64_t told = 0;
    const auto watch = [&](std::uint64_t nodes) {
      unbooked_ += nodes - std::exchange(told, nodes);
      if (calling) look();
      return !stopped_;
    };
    Budget part(Budget::kUnlimited, std::cref(watch));
    tasks_.run(index, part.within_memory(whole_.memory_bytes()));
    unbooked_ += part.spent() - told;
    if (++finished_ == tasks_.count) {
      const std::lock_guard lock(mutex_);
      all_finished_.notify_one();
    }
    if (calling) book();
  }

  void look() {
    whole_.look();
    book();
  }

  bool others_end_soon() {
    const auto over = [this] { return finished_ == tasks_.count || stopped_; };
    std::unique_lock lock(mutex_);
    return over() || all_finished_.wait_for(lock, std::chrono::milliseconds(2), over);
  }

  const Tasks& tasks_;
  Budget& whole_;
  std::atomic<std::size_t> next_ = 0, finished_ = 0;
  std::atomic<std::uint64_t> unbooked_ = 0;
  std::atomic<bool> stopped_;
  std::mutex mutex_;
  std::condition_variable all_finished_;
};

}  // namespace

void share_out(const Tasks& tasks, Budget& whole) {
  const Crew* const crew = whole.crew();
  const std::size_t lent = crew != nullptr ? crew->size : 1;
  const auto threads = static_cast<int>(std::min({lent, tasks.count, tasks.most_threads}));
  Sharing sharing(tasks, whole);
  if (crew != nullptr && threads > 1) {
    crew->run(threads, [&sharing](int thread) { sharing.work(thread == 0); });
  } else {
    sharing.work(true);
  }
  sharing.book();
}

}  // namespace faceup::core::durak
