#include "api/context.hpp"

namespace faceup::core::api {

durak::Solver& Context::solver() {
  if (!solver_) solver_.emplace(memory_bytes_, crew_);
  return *solver_;
}

void Context::begin(Watcher watcher) {
  watcher_ = std::move(watcher);
  progress_ = {};
  stopped_ = false;
}

durak::Budget Context::budget(const engine::Limits& limits) {
  durak::Budget budget =
      engine::make_budget(limits, [this, counted = std::uint64_t{0}](std::uint64_t nodes) mutable {
        progress_.nodes += nodes - std::exchange(counted, nodes);
        return may_go_on();
      });
  budget.within_memory(memory_bytes_).with_crew(&crew_);
  return budget;
}

void Context::set_items(std::uint64_t done, std::uint64_t total) {
  progress_.done = done;
  progress_.total = total;
}

bool Context::may_go_on() {
  stopped_ = stopped_ || (watcher_ && !watcher_(progress_));
  return !stopped_;
}

}  // namespace faceup::core::api
