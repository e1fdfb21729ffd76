#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "durak/search/model/stock_features.hpp"
#include "nets/weight_file.hpp"

// Two neural networks, in integers, so that every machine searches alike. The rows of a node's features are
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
// A weight of 1 is stored as this, in each layer. A hidden unit's 1 is kHiddenScale too.
inline constexpr int kRowScale = 32, kHiddenScale = 256, kOutputScale = 512;
// These keep the sum of an output within 32 bits.
inline constexpr int kMostHidden = 16383, kMostOutputWeight = 2047;

template <class Net>
struct alignas(32) Head {
  std::array<std::int16_t, Net::kWidth> input_bias;
  // By pair of inputs, then by unit, then by input of the pair.
  std::array<std::int16_t, Net::kWidth * Net::kHidden> hidden;
  std::array<std::int32_t, Net::kHidden> hidden_bias;
  std::array<std::int16_t, kOutputs * Net::kHidden> output;
  std::array<std::int32_t, kOutputs> output_bias;
};

template <class Net>
struct Weights {
  // A row is read two bytes to a lane, so its even places make the first half of the inputs.
  static constexpr int place_of(int input) {
    return input % (Net::kWidth / 2) * 2 + input / (Net::kWidth / 2);
  }

  alignas(64) std::array<std::int8_t, Net::kFeatures * Net::kWidth> rows;
  std::array<Head<Net>, Net::kHeads> heads;
};

// Those that come with faceup, which are used where they lie.
template <class Net>
const Weights<Net>& shipped() {
  static const Weights<Net>& weights = []() -> const Weights<Net>& {
    const std::string_view bytes = nets::shipped_weights(Net::kName);
    if (bytes.size() != sizeof(Weights<Net>))
      throw std::logic_error("the search's weights do not fit its networks");
    return *reinterpret_cast<const Weights<Net>*>(bytes.data());
  }();
  return weights;
}

// The file from which `shipped` would give them.
template <class Net>
std::string file_of(const Weights<Net>& weights) {
  return nets::weight_file(Net::kName, {reinterpret_cast<const char*>(&weights), sizeof weights});
}

// For the player to move. Work is the binary logarithm of the time that a proof takes, in bare nodes.
struct Prediction {
  float odds;       // the natural logarithm of the odds of a win
  float win_work;   // if it is one
  float loss_work;  // and if not
};

template <class Net>
Prediction predict(const Weights<Net>& weights, const Node& node, const Setting& setting);
// The same result, without the wider vectors that `predict` uses where the processor has them.
template <class Net>
Prediction predict_narrow(const Weights<Net>& weights, const Node& node, const Setting& setting);

}  // namespace faceup::core::durak::search::model
