#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "durak/search/crew.hpp"

namespace faceup::core::durak {

// What one request may spend, over any number of searches.
class Budget {
 public:
  static constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
  // Nodes between two calls of the watcher: a few milliseconds.
  static constexpr std::uint64_t kSlice = 4096;

  // Is told the nodes spent so far, on the caller's thread, and returns false to stop the work.
  // Clocks, progress and Ctrl-C hang on it.
  using Watcher = std::function<bool(std::uint64_t nodes)>;

  Budget() = default;
  explicit Budget(std::uint64_t node_limit, Watcher watcher = {})
      : limit_(node_limit), watcher_(std::move(watcher)) {}

  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::uint64_t left() const { return stopped_ || spent_ >= limit_ ? 0 : limit_ - spent_; }
  [[nodiscard]] bool exhausted() const { return left() == 0; }
  // By the watcher, and not for want of nodes.
  [[nodiscard]] bool stopped() const { return stopped_; }

  // The most that work may take which brings a solver of its own.
  [[nodiscard]] std::size_t memory_bytes() const { return memory_bytes_; }
  Budget& within_memory(std::size_t bytes) {
    memory_bytes_ = bytes;
    return *this;
  }

  // The threads for such work, which must outlive the budget.
  [[nodiscard]] const Crew* crew() const { return crew_; }
  Budget& with_crew(const Crew* crew) {
    crew_ = crew;
    return *this;
  }

  void spend(std::uint64_t nodes) {
    spent_ += nodes;
    if (spent_ >= next_look_) look();
  }

  // Asks the watcher now, for work whose nodes are slow.
  void look() {
    next_look_ = spent_ + kSlice;
    if (watcher_ && !watcher_(spent_)) stopped_ = true;
  }

 private:
  std::uint64_t limit_ = kUnlimited;
  std::uint64_t spent_ = 0;
  std::uint64_t next_look_ = kSlice;
  std::size_t memory_bytes_ = std::numeric_limits<std::size_t>::max();
  const Crew* crew_ = nullptr;
  bool stopped_ = false;
  Watcher watcher_;
};

}  // namespace faceup::core::durak
