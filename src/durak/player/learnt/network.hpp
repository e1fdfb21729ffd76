#pragma once

#include <array>
#include <string_view>

#include "durak/player/learnt/shapes.hpp"
#include "nets/layers.hpp"
#include "nets/weight_file.hpp"

// The networks of shapes.hpp in whole numbers.
namespace faceup::core::durak::learnt {

// A 1 is stored as this: in a row or a sum, in an input or a weight of a dense layer, and in the output's
// weight.
inline constexpr int kSumScale = 128, kInputScale = 32, kWeightScale = 256, kOutputScale = 2048;
inline constexpr int kInputShift = 2, kOutputShift = 6;
static_assert(kSumScale >> kInputShift == kInputScale &&
              kInputScale * kWeightScale >> kOutputShift == kSumScale);

template <class Shape>
struct Network {
  struct Upper {
    nets::Sums<Shape::kWidth> bias;
    nets::Dense<Shape::kWidth, Shape::kHidden, kInputShift, kOutputShift> first;
    nets::Dense<Shape::kHidden, Shape::kItemWidth, kInputShift, kOutputShift> second;
    nets::Sums<Shape::kItemWidth> output;
  };
  // What all items of a subject share.
  struct Context {
    nets::Sums<Shape::kItemWidth> sums;
    int head;
  };

  std::array<nets::Row<Shape::kWidth>, Shape::kFeatures> rows;
  std::array<nets::Row<Shape::kItemWidth>, Shape::kItemFeatures> item_rows;
  std::array<Upper, Shape::kHeads> upper;

  [[nodiscard]] Context read(const Subject& subject) const;
  [[nodiscard]] float rate(const Context& context, const Features& item) const;
};

struct Networks {
  static constexpr std::string_view kName = "player";

  Network<PolicyShape> policy;
  Network<CriticShape> critic;
  Network<BeliefShape> belief;
};

inline const Networks& shipped_networks() { return nets::shipped<Networks>(); }

}  // namespace faceup::core::durak::learnt
