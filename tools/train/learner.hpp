#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <memory>
#include <span>

#include "cards/random.hpp"
#include "durak/player/hand_odds.hpp"
#include "durak/player/learnt/network.hpp"
#include "nets/learning.hpp"

// The networks of learnt/shapes.hpp in floating point, with their gradients.
namespace faceup::train {

namespace learnt = core::durak::learnt;

template <int Size>
struct alignas(64) Row : std::array<float, Size> {};

// A dense layer is stored by input, since most inputs are zero and can be skipped.
template <int Inputs, int Outputs>
struct Dense {
  std::array<Row<Outputs>, Inputs> rows;
  Row<Outputs> bias;
};

template <class Shape>
struct Weights {
  struct Upper {
    Row<Shape::kWidth> bias;
    Dense<Shape::kWidth, Shape::kHidden> first;
    Dense<Shape::kHidden, Shape::kItemWidth> second;
    Row<Shape::kItemWidth> output;
  };
  std::array<Row<Shape::kWidth>, Shape::kFeatures> rows;
  std::array<Row<Shape::kItemWidth>, Shape::kItemFeatures> item_rows;
  std::array<Upper, Shape::kHeads> upper;

  std::span<float> flat() { return {rows[0].data(), sizeof(Weights) / sizeof(float)}; }
};

namespace vectors {

using core::nets::Floats, core::nets::vectors_of;
constexpr int kLanes = core::nets::kFloatLanes;

// As many vectors of a row as stay in registers.
template <int Size>
constexpr int kChunk = std::min(8, Size / kLanes);

// Adds `factor(i)` times row i to `sum`, for each i of `picks`.
template <int Size, class Picks, class Factor>
void gather(Row<Size>& sum, const Row<Size>* rows, const Picks& picks, Factor factor) {
  for (int at = 0; at < Size / kLanes; at += kChunk<Size>) {
    Floats part[kChunk<Size>];
#pragma GCC unroll 8
    for (int i = 0; i < kChunk<Size>; ++i) part[i] = vectors_of(sum.data())[at + i];
    for (const int pick : picks) {
#pragma GCC unroll 8
      for (int i = 0; i < kChunk<Size>; ++i) part[i] += factor(pick) * vectors_of(rows[pick].data())[at + i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < kChunk<Size>; ++i) vectors_of(sum.data())[at + i] = part[i];
  }
}

// Adds `factor(i)` times `slope` to row i, for each i of `picks`.
template <int Size, class Picks, class Factor>
void scatter(const Row<Size>& slope, Row<Size>* rows, const Picks& picks, Factor factor) {
  for (int at = 0; at < Size / kLanes; at += kChunk<Size>) {
    Floats part[kChunk<Size>];
#pragma GCC unroll 8
    for (int i = 0; i < kChunk<Size>; ++i) part[i] = vectors_of(slope.data())[at + i];
    for (const int pick : picks) {
      const float times = factor(pick);
#pragma GCC unroll 8
      for (int i = 0; i < kChunk<Size>; ++i) vectors_of(rows[pick].data())[at + i] += times * part[i];
    }
  }
}

inline constexpr auto kOnce = [](int /*row*/) { return 1.0F; };

}  // namespace vectors

// What a dense layer takes of a sum, at the most.
inline constexpr float kMostInput = float{core::nets::kMostByte} / learnt::kInputScale;

// A layer's sums, and which of them are above zero.
template <int Size>
struct Activity {
  Row<Size> sums;
  std::array<std::uint8_t, Size> places;
  int count;

  void find_active() {
    for (float& sum : sums) sum = std::min(sum, kMostInput);
    int found = 0;
    for (int i = 0; i < Size; ++i) {
      places[found] = static_cast<std::uint8_t>(i);
      found += int{sums[i] > 0};
    }
    count = found;
  }
  [[nodiscard]] std::span<const std::uint8_t> active() const {
    return {places.data(), static_cast<std::size_t>(count)};
  }

  template <int Outputs>
  void feed(const Dense<Size, Outputs>& layer, Row<Outputs>& outputs) const {
    outputs = layer.bias;
    vectors::gather(outputs, layer.rows.data(), active(), [this](int i) { return sums[i]; });
  }
  // Adds to the layer's slopes, and returns those of the sums.
  template <int Outputs>
  Row<Size> feed_back(const Dense<Size, Outputs>& layer, const Row<Outputs>& slope,
                      Dense<Size, Outputs>& slopes) const {
    core::nets::add_to(slopes.bias, 1, slope);
    vectors::scatter(slope, slopes.rows.data(), active(), [this](int i) { return sums[i]; });
    Row<Size> back{};
    for (const int i : active()) back[i] = sums[i] < kMostInput ? core::nets::dot(layer.rows[i], slope) : 0;
    return back;
  }
};

// One subject's way through a network.
template <class Shape>
class Pass {
 public:
  Pass(const Weights<Shape>& weights, const learnt::Subject& subject)
      : weights_(&weights), subject_(subject) {
    wide_.sums = upper().bias;
    vectors::gather(wide_.sums, weights.rows.data(), subject.features, vectors::kOnce);
    wide_.find_active();
    wide_.feed(upper().first, hidden_.sums);
    hidden_.find_active();
    hidden_.feed(upper().second, shared_);
  }

  [[nodiscard]] float rate(const learnt::Features& item) const {
    return core::nets::dot(clipped(item), upper().output);
  }

  // `error` is the slope of the loss by the item's number. Call `finish` after the last item.
  void blame(const learnt::Features& item, float error, Weights<Shape>& slopes) {
    const Row<Shape::kItemWidth> sums = clipped(item);
    Row<Shape::kItemWidth> slope;
    Row<Shape::kItemWidth>& output = slopes.upper[subject_.head].output;
    for (int i = 0; i < Shape::kItemWidth; ++i) {
      output[i] += error * sums[i];
      slope[i] = upper().output[i] * (sums[i] > 0 ? error : 0);
    }
    vectors::scatter(slope, slopes.item_rows.data(), item, vectors::kOnce);
    core::nets::add_to(shared_slope_, 1, slope);
  }

  void finish(Weights<Shape>& slopes) const {
    auto& upper_slopes = slopes.upper[subject_.head];
    const auto hidden = hidden_.feed_back(upper().second, shared_slope_, upper_slopes.second);
    const auto wide = wide_.feed_back(upper().first, hidden, upper_slopes.first);
    core::nets::add_to(upper_slopes.bias, 1, wide);
    vectors::scatter(wide, slopes.rows.data(), subject_.features, vectors::kOnce);
  }

 private:
  [[nodiscard]] const auto& upper() const { return weights_->upper[subject_.head]; }
  [[nodiscard]] Row<Shape::kItemWidth> clipped(const learnt::Features& item) const {
    Row<Shape::kItemWidth> sums = shared_;
    vectors::gather(sums, weights_->item_rows.data(), item, vectors::kOnce);
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
  }

  const Weights<Shape>* weights_;
  learnt::Subject subject_;
  Activity<Shape::kWidth> wide_;
  Activity<Shape::kHidden> hidden_;
  Row<Shape::kItemWidth> shared_, shared_slope_{};
};

// A network and the state of its optimiser.
template <class Shape>
struct Learner {
  Weights<Shape> weights, means, squares;

  void randomise(core::Random& random) {
    const auto fill = [&random](auto& row, float spread) {
      for (float& weight : row)
        weight = spread * static_cast<float>(2 * core::durak::random_fraction(random) - 1);
    };
    for (auto& row : weights.rows) fill(row, 0.04F);
    for (auto& row : weights.item_rows) fill(row, 0.06F);
    for (auto& upper : weights.upper) {
      upper.bias.fill(0.05F);
      upper.first.bias.fill(0.05F);
      for (auto& row : upper.first.rows) fill(row, std::sqrt(6.0F / Shape::kWidth));
      for (auto& row : upper.second.rows) fill(row, std::sqrt(6.0F / Shape::kHidden));
      fill(upper.output, std::sqrt(1.0F / Shape::kItemWidth));
    }
  }

  // Takes a step against the slopes, and clears them.
  void step(Weights<Shape>& slopes, float rate) {
    constexpr core::nets::Adam kAdam{.mean_rate = 0.15F, .least_square = 1e-4F, .decay = 0.02F};
    kAdam.step(weights, means, squares, slopes, rate);
  }
};

}  // namespace faceup::train
