#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "durak/search/fitting/sample.hpp"
#include "durak/search/model/network.hpp"

namespace faceup::core::durak::search::fitting {

// A network of model/network.hpp in real numbers.
template <class Net>
struct RealWeights {
  using Row = std::array<float, Net::kWidth>;
  using Hidden = std::array<float, Net::kHidden>;
  struct Head {
    Row input_bias;
    std::array<Hidden, Net::kWidth> hidden;
    Hidden hidden_bias;
    std::array<Hidden, model::kOutputs> output;
    Hidden output_bias;  // longer than needed, to keep the rows aligned
  };

  alignas(64) std::array<Row, Net::kFeatures> rows;
  std::array<Head, Net::kHeads> heads;
};

// Means over samples.
struct Errors {
  double chance = 0;  // the divergence from the target
  double work = 0;    // the root of the mean square
};

// Fits one network by Adam (Kingma and Ba). It learns with its rows and inputs rounded, as the search will
// use them. Every sum has a fixed order, so it learns alike on every machine.
template <class Net>
class Learner {
 public:
  // All that a checkpoint holds.
  struct State {
    RealWeights<Net> weights, means, squares;
  };

  // From nothing, or from weights that were fitted before.
  Learner();
  explicit Learner(const model::Weights<Net>& fitted);

  // Samples are learnt in this many batches. Each takes every so-manyth, and so few of any one walk.
  static std::size_t batches(std::span<const Sample> samples) {
    return std::max<std::size_t>(1, samples.size() / 4096);
  }
  // Returns the errors that it made on the batch. `pace` is from 0 to 1.
  Errors learn(std::span<const Sample> samples, std::size_t batch, float pace);

  [[nodiscard]] const model::Weights<Net>& rounded() const { return *rounded_; }
  [[nodiscard]] const State& state() const { return *state_; }
  void restore(const State& state);

 private:
  void step(float rate);
  void round_row(int feature);
  void round_heads();

  std::unique_ptr<State> state_ = std::make_unique<State>();
  std::unique_ptr<RealWeights<Net>> slopes_ = std::make_unique<RealWeights<Net>>();
  std::unique_ptr<model::Weights<Net>> rounded_ = std::make_unique<model::Weights<Net>>();
};

}  // namespace faceup::core::durak::search::fitting
