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

// The way back, to go on from weights that were shipped.
template <class Shape>
void make_real(const learnt::Network<Shape>& whole, Weights<Shape>& real) {
  using learnt::kSumScale;
  const auto scaled = [](auto& to, int scale, const auto& weight_of) {
    for (std::size_t i = 0; i < to.size(); ++i)
      to[i] = static_cast<float>(weight_of(i)) / static_cast<float>(scale);
  };
  const auto read_rows = [&](const auto& from, auto& to) {
    for (std::size_t row = 0; row < from.size(); ++row)
      scaled(to[row], kSumScale, [&](std::size_t i) { return from[row].get(i); });
  };
  const auto read_sums = [&](const auto& from, auto& to, int scale) {
    scaled(to, scale, [&](std::size_t i) { return from[i]; });
  };
  const auto read_dense = [&](const auto& from, auto& to) {
    for (std::size_t input = 0; input < to.rows.size(); ++input)
      scaled(to.rows[input], learnt::kWeightScale,
             [&](std::size_t output) { return from.weights[from.place_of(input, output)]; });
    read_sums(from.bias, to.bias, kSumScale);
  };
  read_rows(whole.rows, real.rows);
  read_rows(whole.item_rows, real.item_rows);
  for (std::size_t head = 0; head < real.upper.size(); ++head) {
    read_sums(whole.upper[head].bias, real.upper[head].bias, kSumScale);
    read_dense(whole.upper[head].first, real.upper[head].first);
    read_dense(whole.upper[head].second, real.upper[head].second);
    read_sums(whole.upper[head].output, real.upper[head].output, learnt::kOutputScale);
  }
}

}  // namespace faceup::train
