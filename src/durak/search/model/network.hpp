#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "durak/search/model/stock_features.hpp"
#include "nets/layers.hpp"
#include "nets/weight_file.hpp"

// Two neural networks. The rows of a node's features are
// added up; two more layers, each after clipping at zero, lead to three outputs. Nodes of different kinds
// share the rows, and have upper layers of their own: a head.
namespace faceup::core::durak::search::model {

// For the many nodes with short proofs. It knows no stock.
struct Small {
  static constexpr std::string_view kName = "small";
  static constexpr int kFeatures = kCoarseFeatures, kWidth = 32, kHidden = 16, kHeads = kKinds;

  static constexpr int head_of(const Node& node, const Setting& /*setting*/) { return kind_of(node); }
  template <class Add>
  static constexpr void for_each_feature(const Node& node, const Setting& setting, Add add) {
    for_each_coarse_feature(node, setting, add);
  }
};

// For the few where a wrong choice is dear.
struct Large {
  static constexpr std::string_view kName = "large";
  static constexpr int kFeatures = kStockFeatures, kWidth = 128, kHidden = 32, kHeads = 3 * kKinds;

  static constexpr int head_of(const Node& node, const Setting& setting) {
    return kKinds * (node.stock != 0 ? 2 : int{setting.rules.transfers}) + kind_of(node);
  }
  template <class Add>
  static constexpr void for_each_feature(const Node& node, const Setting& setting, Add add) {
    for_each_coarse_feature(node, setting, add);
    for_each_fine_feature(node, setting, add);
    if (node.stock != 0) for_each_stock_feature(node, setting, add);
  }
};

// A card has four features at most, and the whole fewer than there are cards.
inline constexpr int kMostFeatures = 5 * kCardCount;
inline constexpr int kOutputs = 3;
// A 1 is stored as this: in a row, in a weight of the hidden layer, in a hidden unit and in an output's
// weight.
inline constexpr int kRowScale = 32, kWeightScale = 64, kHiddenScale = 256, kOutputScale = 512;
inline constexpr int kInputShift = 2, kHiddenShift = 1;
static_assert((kRowScale >> kInputShift) * kWeightScale >> kHiddenShift == kHiddenScale);

template <class Net>
struct Head {
  nets::Sums<Net::kWidth> input_bias;
  nets::Dense<Net::kWidth, Net::kHidden, kInputShift, kHiddenShift> hidden;
  std::array<nets::Sums<Net::kHidden>, kOutputs> output;
  std::array<std::int32_t, kOutputs> output_bias;
};

template <class Net>
struct Weights {
  static constexpr std::string_view kName = Net::kName;

  std::array<nets::Row<Net::kWidth>, Net::kFeatures> rows;
  std::array<Head<Net>, Net::kHeads> heads;
};

template <class Net>
const Weights<Net>& shipped() {
  return nets::shipped<Weights<Net>>();
}

// For the player to move. Work is the binary logarithm of the time that a proof takes, in bare nodes.
struct Prediction {
  float odds;       // the natural logarithm of the odds of a win
  float win_work;   // if it is one
  float loss_work;  // and if not
};

template <class Net>
Prediction predict(const Weights<Net>& weights, const Node& node, const Setting& setting);

}  // namespace faceup::core::durak::search::model
