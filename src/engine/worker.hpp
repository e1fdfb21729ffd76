#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "durak/search/solver.hpp"
#include "engine/limits.hpp"
#include "engine/resources.hpp"

namespace faceup::core::engine {

// What passes between a batch and the searches on its threads.
struct Pulse {
  std::atomic<bool> cancelled = false;
  std::atomic<std::uint64_t> nodes = 0;  // for progress; short searches go uncounted
};

// What one thread of a batch works with.
class Worker {
 public:
  // Is called every few milliseconds of a long search, on the worker's thread, and may enlarge it.
  using Lender = std::function<void(Worker&)>;

  Worker(const Resources& share, Pulse& pulse, Lender lender = {})
      : share_(share), pulse_(pulse), lender_(std::move(lender)) {}

  [[nodiscard]] const Resources& share() const { return share_; }

  // Made at the first call, and warm from then on.
  durak::Solver& solver() {
    if (!solver_) solver_.emplace(share_.memory_bytes, make_crew(share_.threads));
    return *solver_;
  }

  // A search that is under way keeps its work, and goes on with the larger share.
  void enlarge(const Resources& share) {
    share_ = share;
    if (solver_) solver_->enlarge(share_.memory_bytes, make_crew(share_.threads));
  }

  // A budget that also ends when the batch is cancelled.
  durak::Budget budget(const Limits& limits) {
    durak::Budget budget =
        make_budget(limits, [this, counted = std::uint64_t{0}](std::uint64_t nodes) mutable {
          pulse_.nodes += nodes - std::exchange(counted, nodes);
          if (lender_) lender_(*this);
          return !pulse_.cancelled;
        });
    budget.within_memory(share_.memory_bytes);
    return budget;
  }

 private:
  Resources share_;
  Pulse& pulse_;
  Lender lender_;
  std::optional<durak::Solver> solver_;
};

}  // namespace faceup::core::engine
