#include "engine/time_sharing.hpp"

#include <system_error>
#include <utility>

namespace faceup::core::engine {
namespace {

// A running job may get so far ahead of a paused one, and is safe in its place for the trial.
constexpr std::chrono::milliseconds kQuantum{5}, kTrial{20};

}  // namespace

TimeSharing::TimeSharing(int threads, int places) : free_threads_(threads) {
  const std::lock_guard lock(mutex_);
  places_.reserve(places);
  try {
    while (static_cast<int>(places_.size()) < places) places_.emplace_back([this] { serve_place(); });
  } catch (const std::system_error&) {
    if (places_.empty()) throw;
  }
}

TimeSharing::~TimeSharing() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    for (Job& job : placed_) job.state = Job::State::kCancelled;
  }
  changed_.notify_all();
  for (std::thread& place : places_) place.join();
}

std::uint64_t TimeSharing::submit(Work work, std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  new_.push_back({std::move(work), ++submitted_, bytes});
  bytes_ += bytes;
  changed_.notify_all();
  return submitted_;
}

void TimeSharing::cancel(std::uint64_t number) {
  const std::lock_guard lock(mutex_);
  for (Job& job : placed_) {
    if (job.number == number) job.state = Job::State::kCancelled;
  }
  for (std::list<Job>* const waiting : {&new_, &evicted_}) {
    waiting->remove_if([&](const Job& job) {
      if (job.number == number) bytes_ -= job.bytes;
      return job.number == number;
    });
  }
  changed_.notify_all();
}

bool TimeSharing::wait_until_within(std::size_t bytes, std::chrono::milliseconds patience) {
  Lock lock(mutex_);
  return changed_.wait_for(lock, patience, [&] { return bytes_ <= bytes; });
}

void TimeSharing::serve_place() {
  Lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return closing_ || !new_.empty() || !evicted_.empty(); });
    if (closing_) return;
    std::list<Job>& waiting = new_.empty() ? evicted_ : new_;
    const auto job = waiting.begin();
    placed_.splice(placed_.end(), waiting, job);
    if (take_turn(*job, lock)) {
      lock.unlock();
      job->work([&] { return go_on(*job); });
      lock.lock();
    }
    release_thread(*job);
    if (job->state == Job::State::kEvicted) {
      job->state = Job::State::kPaused;
      job->served = {};
      evicted_.splice(evicted_.end(), placed_, job);
    } else {
      bytes_ -= job->bytes;
      placed_.erase(job);
    }
  }
}

// False if the job is cancelled first.
bool TimeSharing::take_turn(Job& job, Lock& lock) {
  changed_.wait(lock, [&] {
    return job.state == Job::State::kCancelled || (free_threads_ > 0 && least_served(true) == &job);
  });
  if (job.state == Job::State::kCancelled) return false;
  job.state = Job::State::kRunning;
  job.has_thread = true;
  job.since = Clock::now();
  if (--free_threads_ > 0) changed_.notify_all();
  return true;
}

void TimeSharing::release_thread(Job& job) {
  if (std::exchange(job.has_thread, false)) ++free_threads_;
  changed_.notify_all();
}

bool TimeSharing::go_on(Job& job) {
  Lock lock(mutex_);
  if (job.state != Job::State::kRunning) return false;
  const Clock::time_point now = Clock::now();
  job.served += now - std::exchange(job.since, now);
  const bool is_crowded = !new_.empty() && placed_.size() == places_.size();
  if (is_crowded && job.served >= kTrial && least_served(false) == &job) {
    job.state = Job::State::kEvicted;
    return false;
  }
  const Job* const next = least_served(true);
  if (next == nullptr || next->served + kQuantum > job.served) return true;
  job.state = Job::State::kPaused;
  release_thread(job);
  return take_turn(job, lock);
}

// Of those that have a place; of equals, the first.
const TimeSharing::Job* TimeSharing::least_served(bool among_paused) const {
  const Job* least = nullptr;
  for (const Job& job : placed_) {
    if (among_paused && job.state != Job::State::kPaused) continue;
    if (least == nullptr || job.served < least->served) least = &job;
  }
  return least;
}

}  // namespace faceup::core::engine
