#include "fit/learner.hpp"

#include <algorithm>
#include <cmath>

#include "cards/random.hpp"

namespace faceup::fit {
namespace {

using model::kHiddenScale, model::kOutputs, model::kOutputScale, model::kRowScale;

constexpr std::size_t kBatch = 4096;
constexpr float kRate = 0.003F;
constexpr float kDecay =
    0.05F;  // it also empties the rows of features that never occur, so that they pack well
constexpr float kWorkLoss = 0.25F;  // what an error in the work counts beside one in the result
constexpr float kMostInRow = 127.0F / kRowScale;

// The compiler's own choice of vectors for these loops is several times slower.
using Floats = float __attribute__((vector_size(32), aligned(4), may_alias));
constexpr std::size_t kLanes = sizeof(Floats) / sizeof(float);

template <std::size_t kSize>
float dot(const std::array<float, kSize>& a, const std::array<float, kSize>& b) {
  const auto *left = reinterpret_cast<const Floats*>(a.data()),
             *right = reinterpret_cast<const Floats*>(b.data());
  Floats sums{};
  for (std::size_t i = 0; i < kSize / kLanes; ++i) sums += left[i] * right[i];
  sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
  sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
  return sums[0] + sums[1];
}

template <std::size_t kSize>
void add_to(std::array<float, kSize>& sum, float factor, const std::array<float, kSize>& term) {
  auto* sums = reinterpret_cast<Floats*>(sum.data());
  const auto* terms = reinterpret_cast<const Floats*>(term.data());
#pragma GCC unroll 16
  for (std::size_t i = 0; i < kSize / kLanes; ++i) sums[i] += factor * terms[i];
}

template <class Whole>
Whole rounded(float weight, int scale, int most) {
  return static_cast<Whole>(
      std::clamp(static_cast<int>(std::rint(weight * static_cast<float>(scale))), -most, most));
}

template <std::size_t kSize>
[[gnu::noinline]] void add_row(std::array<std::int16_t, kSize>& sums, const std::int8_t* __restrict row) {
  for (std::size_t i = 0; i < kSize; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
}

// One sample's way through the network.
template <class Net>
class Pass {
 public:
  using Real = RealWeights<Net>;

  Pass(const Sample& sample, const Real& weights, const model::Weights<Net>& whole) : target_(sample.target) {
    const Sample::Setting setting = sample.setting();
    kind_ = Net::head_of(sample.node, setting);
    head_ = &weights.heads[kind_];
    Net::for_each_feature(sample.node, setting, [&](int feature) {
      features_[count_++] = feature;
      for (int i = 0; i < Net::kWidth; i += 64) __builtin_prefetch(&whole.rows[feature * Net::kWidth + i]);
    });
    std::array<std::int16_t, Net::kWidth> sums{};
    for (int i = 0; i < count_; ++i) add_row(sums, &whole.rows[features_[i] * Net::kWidth]);
    for (int i = 0; i < Net::kWidth; ++i)
      inputs_[i] = head_->input_bias[i] + static_cast<float>(sums[i]) / kRowScale;
    int actives = 0;
    for (int i = 0; i < Net::kWidth; ++i) {
      active_[actives] = i;
      actives += int{inputs_[i] > 0};
    }
    actives_ = actives;
    alignas(32) typename Real::Hidden hidden = head_->hidden_bias;
    for (int i = 0; i < actives_; ++i) add_to(hidden, inputs_[active_[i]], head_->hidden[active_[i]]);
    for (int i = 0; i < Net::kHidden; ++i) hidden_[i] = std::max(0.0F, hidden[i]);
    for (int i = 0; i < kOutputs; ++i) outputs_[i] = head_->output_bias[i] + dot(head_->output[i], hidden_);
    chance_ = 1 / (1 + std::exp(std::clamp(-outputs_[0], -20.0F, 20.0F)));
  }

  void add_errors(Errors& errors) const {
    const auto divergence = [](float p, float q) { return p * std::log((p + 1e-6F) / (q + 1e-6F)); };
    errors.chance += divergence(target_.chance, chance_) + divergence(1 - target_.chance, 1 - chance_);
    errors.work +=
        target_.chance * win_error() * win_error() + (1 - target_.chance) * loss_error() * loss_error();
  }

  // The slopes of the cross-entropy of the result, and of the squared error of the work that it calls for.
  void add_slopes(Real& slopes) const {
    typename Real::Head& head = slopes.heads[kind_];
    alignas(32) typename Real::Hidden hidden_slopes{};
    const auto add_output = [&](int output, float slope) {
      head.output_bias[output] += slope;
      add_to(head.output[output], slope, hidden_);
      add_to(hidden_slopes, slope, head_->output[output]);
    };
    const auto work_slope = [](float error, float chance) {
      return kWorkLoss * (chance + 0.01F) * std::clamp(error, -3.0F, 3.0F);
    };
    add_output(0, chance_ - target_.chance);
    add_output(1, work_slope(win_error(), target_.chance));
    add_output(2, work_slope(loss_error(), 1 - target_.chance));
    for (int i = 0; i < Net::kHidden; ++i) hidden_slopes[i] = hidden_[i] > 0 ? hidden_slopes[i] : 0;
    add_to(head.hidden_bias, 1, hidden_slopes);

    alignas(32) typename Real::Row input_slopes{};
    for (int i = 0; i < actives_; ++i) {
      const int input = active_[i];
      add_to(head.hidden[input], inputs_[input], hidden_slopes);
      input_slopes[input] = dot(head_->hidden[input], hidden_slopes);
    }
    add_to(head.input_bias, 1, input_slopes);
    for (int i = 0; i < count_; ++i) add_to(slopes.rows[features_[i]], 1, input_slopes);
  }

 private:
  [[nodiscard]] float win_error() const { return outputs_[1] - target_.win_work; }
  [[nodiscard]] float loss_error() const { return outputs_[2] - target_.loss_work; }

  Outlook target_;
  int kind_ = 0;
  const typename Real::Head* head_ = nullptr;
  alignas(32) typename Real::Row inputs_;
  typename Real::Hidden hidden_;
  std::array<float, kOutputs> outputs_{};
  float chance_ = 0;
  std::array<std::uint16_t, model::kMostFeatures> features_;
  std::array<std::uint16_t, Net::kWidth + 1> active_;  // the inputs above zero
  int count_ = 0, actives_ = 0;
};

template <class Net>
std::span<float> flat(RealWeights<Net>& weights) {
  return {reinterpret_cast<float*>(&weights), sizeof weights / sizeof(float)};
}

}  // namespace

template <class Net>
Learner<Net>::Learner() {
  core::Random random(1);
  const auto fill = [&random](auto& row, float spread) {
    for (float& weight : row) weight = spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
  };
  RealWeights<Net>& weights = state_->weights;
  for (auto& row : weights.rows) fill(row, 0.03F);
  for (auto& head : weights.heads) {
    head.input_bias.fill(0.1F);
    for (auto& row : head.hidden) fill(row, 0.25F);
    head.hidden_bias.fill(0.3F);
    for (auto& row : head.output) fill(row, 0.4F);
    head.output_bias = {0, 4, 4};
  }
  restore(*state_);
}

template <class Net>
void Learner<Net>::restore(const State& state) {
  *state_ = state;
  round_rows();
  round_heads();
}

template <class Net>
Errors Learner<Net>::learn(std::span<const Sample> samples, float pace) {
  Errors errors;
  const std::size_t batches = std::max<std::size_t>(1, samples.size() / kBatch);
  for (std::size_t batch = 0; batch < batches; ++batch) {
    // A batch takes every so-manyth sample, and so few of any walk. Those of one head go together, for the
    // cache.
    for (int kind = 0; kind < model::kKinds; ++kind) {
      for (std::size_t i = batch; i < samples.size(); i += batches) {
        if (model::kind_of(samples[i].node) != kind) continue;
        const Pass<Net> pass(samples[i], state_->weights, *rounded_);
        pass.add_errors(errors);
        pass.add_slopes(*slopes_);
      }
    }
    step(pace * kRate);
  }
  round_heads();
  const auto count = static_cast<double>(std::max<std::size_t>(1, samples.size()));
  return {errors.chance / count, std::sqrt(errors.work / count)};
}

template <class Net>
void Learner<Net>::step(float rate) {
  const std::span<float> all = flat(state_->weights), slopes = flat(*slopes_);
  const std::span<float> means = flat(state_->means), squares = flat(state_->squares);
  for (std::size_t i = 0; i < all.size(); ++i) {
    means[i] += 0.1F * (slopes[i] - means[i]);
    squares[i] += 0.005F * (slopes[i] * slopes[i] - squares[i]);
    all[i] -= rate * (means[i] / std::sqrt(squares[i] + 0.02F) + kDecay * all[i]);
    slopes[i] = 0;
  }
  round_rows();
}

template <class Net>
void Learner<Net>::round_rows() {
  float* __restrict real = flat(state_->weights).data();
  std::int8_t* __restrict whole = rounded_->rows.data();
  for (int i = 0; i < Net::kFeatures * Net::kWidth; ++i) {
    real[i] = std::clamp(real[i], -kMostInRow, kMostInRow);
    whole[i] = fit::rounded<std::int8_t>(real[i], kRowScale, INT8_MAX);
  }
}

template <class Net>
void Learner<Net>::round_heads() {
  constexpr int kMostBias = 1 << 28;
  for (int kind = 0; kind < Net::kHeads; ++kind) {
    const auto& real = state_->weights.heads[kind];
    model::Head<Net>& head = rounded_->heads[kind];
    for (int input = 0; input < Net::kWidth; ++input) {
      const int place = model::Weights<Net>::place_of(input);
      head.input_bias[input] = fit::rounded<std::int16_t>(real.input_bias[place], kRowScale, 1024);
      for (int unit = 0; unit < Net::kHidden; ++unit) {
        head.hidden[(input / 2 * Net::kHidden + unit) * 2 + input % 2] =
            fit::rounded<std::int16_t>(real.hidden[place][unit], kHiddenScale, INT16_MAX);
      }
    }
    for (int unit = 0; unit < Net::kHidden; ++unit)
      head.hidden_bias[unit] =
          fit::rounded<std::int32_t>(real.hidden_bias[unit], kRowScale * kHiddenScale, kMostBias);
    for (int output = 0; output < kOutputs; ++output) {
      head.output_bias[output] =
          fit::rounded<std::int32_t>(real.output_bias[output], kHiddenScale * kOutputScale, kMostBias);
      for (int unit = 0; unit < Net::kHidden; ++unit) {
        head.output[output * Net::kHidden + unit] =
            fit::rounded<std::int16_t>(real.output[output][unit], kOutputScale, model::kMostOutputWeight);
      }
    }
  }
}

template class Learner<model::Small>;
template class Learner<model::Large>;

}  // namespace faceup::fit
