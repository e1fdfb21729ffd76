#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "durak/player/rollout.hpp"
#include "durak/player/sampler.hpp"
#include "durak/player/thinking.hpp"

namespace faceup::core::durak {

// Makes up layouts for each of some views in turn, and plays them out as a hint does. They are not
// those that a hint with this seed has seen.
class FreshLayouts {
 public:
  // The views must outlive this.
  FreshLayouts(const std::vector<View>& views, std::uint64_t seed, const Budget& budget)
      : random_(random_for(views.front(), ~seed)),
        rollout_(advising_method().effort_for(views.front()), std::min(kSolverBytes, budget.memory_bytes())) {
    samplers_.reserve(views.size());
    for (const View& view : views) samplers_.emplace_back(view, Sampler::Belief::kLearnt);
  }

  GameState next() { return samplers_[made_++ % samplers_.size()].sample(random_); }
  std::uint64_t whims() { return random_.next(); }
  Rollout& rollout() { return rollout_; }

 private:
  static constexpr std::size_t kSolverBytes = std::size_t{4} << 20;

  Random random_;
  Rollout rollout_;
  std::vector<Sampler> samplers_;
  std::size_t made_ = 0;
};

}  // namespace faceup::core::durak
