#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "nets/layers.hpp"

// What both kinds of network learn with. Every sum has a fixed order, so it is the same on every machine.
namespace faceup::core::nets {

// The compiler's own choice of vectors for these loops is several times slower.
using Floats = float __attribute__((vector_size(32), aligned(4), may_alias));
inline constexpr int kFloatLanes = sizeof(Floats) / sizeof(float);

inline const Floats* vectors_of(const float* numbers) { return reinterpret_cast<const Floats*>(numbers); }
inline Floats* vectors_of(float* numbers) { return reinterpret_cast<Floats*>(numbers); }

template <std::size_t kSize>
float dot(const std::array<float, kSize>& a, const std::array<float, kSize>& b) {
  Floats sums{};
  for (std::size_t i = 0; i < kSize / kFloatLanes; ++i)
    sums += vectors_of(a.data())[i] * vectors_of(b.data())[i];
  sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
  sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
  return sums[0] + sums[1];
}

template <std::size_t kSize>
void add_to(std::array<float, kSize>& sum, float factor, const std::array<float, kSize>& term) {
#pragma GCC unroll 16
  for (std::size_t i = 0; i < kSize / kFloatLanes; ++i)
    vectors_of(sum.data())[i] += factor * vectors_of(term.data())[i];
}

// A learnt weight in steps of 1 / `scale`. It is first held to the `most` steps that its layer can store.
inline int round_within(float& weight, int scale, int most = kMostByte) {
  const float bound = static_cast<float>(most) / static_cast<float>(scale);
  weight = std::min(std::max(weight, -bound), bound);
  return static_cast<int>(weight * static_cast<float>(scale) + std::copysign(0.5F, weight));
}

template <std::size_t kSize>
void round_row(std::array<float, kSize>& learnt, int scale, Row<kSize>& row) {
  std::array<int, kSize> whole;
  for (std::size_t unit = 0; unit < kSize; ++unit) whole[unit] = round_within(learnt[unit], scale);
  row.fill([&whole](std::size_t unit) { return whole[unit]; });
}

// Kingma and Ba's optimiser, with decoupled weight decay.
struct Adam {
  float mean_rate;
  float least_square;  // keeps a rare feature's one slope from counting as a trend
  float decay;

  // Takes a step against the slopes, and clears them. A part is all floats.
  template <class Part>
  void step(Part& weights, Part& means, Part& squares, Part& slopes, float rate) const {
    constexpr float kSquareRate = 0.005F;
    constexpr float kTiny = 1e-20F;  // keeps the means above the numbers that processors are slow with
    float* __restrict const weight = reinterpret_cast<float*>(&weights);
    float* __restrict const mean = reinterpret_cast<float*>(&means);
    float* __restrict const square = reinterpret_cast<float*>(&squares);
    float* __restrict const slope = reinterpret_cast<float*>(&slopes);
    for (std::size_t i = 0; i < sizeof(Part) / sizeof(*weight); ++i) {
      mean[i] += mean_rate * (slope[i] + kTiny - mean[i]);
      square[i] += kSquareRate * (slope[i] * slope[i] + kTiny - square[i]);
      weight[i] -= rate * (mean[i] / std::sqrt(square[i] + least_square) + decay * weight[i]);
      slope[i] = 0;
    }
  }
};

}  // namespace faceup::core::nets
