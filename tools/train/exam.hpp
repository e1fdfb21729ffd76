#pragma once

#include <cstdint>
#include <optional>

#include "durak/player/learnt/network.hpp"

namespace faceup::train {

// By how much a policy scores more than a fair share, as a part of a game, with a margin of 95%.
struct Lead {
  double gain = 0, margin = 0;

  // Equal players differ by the rounding of their shares.
  [[nodiscard]] bool is_sure() const { return gain > margin + 1e-9; }
};

// A match of policies without search, under all the rules of training. The solver scores the endings.
struct Exam {
  bool at_table = false;
  core::durak::learnt::Mind candidate{};
  std::optional<core::durak::learnt::Mind> rival{};  // in every other seat; `cheapest` if there is none

  // The candidate plays each deal from every seat. The result is the same on any number of threads.
  [[nodiscard]] Lead take(std::uint64_t seed, int deals, int threads) const;
};

}  // namespace faceup::train
