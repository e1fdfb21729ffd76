#pragma once

#include "train/learner.hpp"

namespace faceup::train {

// Makes the network of whole numbers. A weight that it cannot hold is held back in `real` too.
template <class Shape>
void round_off(Weights<Shape>& real, learnt::Network<Shape>& whole) {
  using core::nets::round_within, learnt::kSumScale;
  const auto round_rows = [](auto& from, auto& to) {
    for (std::size_t i = 0; i < from.size(); ++i) core::nets::round_row(from[i], kSumScale, to[i]);
  };
  const auto round_sums = [](auto& from, auto& to, int scale) {
    for (std::size_t i = 0; i < from.size(); ++i)
      to[i] = static_cast<std::int16_t>(round_within(from[i], scale, INT16_MAX));
  };
  const auto round_dense = [&](auto& from, auto& to) {
    for (std::size_t input = 0; input < from.rows.size(); ++input) {
      for (std::size_t output = 0; output < from.bias.size(); ++output) {
        to.at(input, output) =
            static_cast<std::int8_t>(round_within(from.rows[input][output], learnt::kWeightScale));
      }
    }
    round_sums(from.bias, to.bias, kSumScale);
  };
  round_rows(real.rows, whole.rows);
  round_rows(real.item_rows, whole.item_rows);
  for (std::size_t head = 0; head < real.upper.size(); ++head) {
    round_sums(real.upper[head].bias, whole.upper[head].bias, kSumScale);
    round_dense(real.upper[head].first, whole.upper[head].first);
    round_dense(real.upper[head].second, whole.upper[head].second);
    round_sums(real.upper[head].output, whole.upper[head].output, learnt::kOutputScale);
  }
}

}  // namespace faceup::train
