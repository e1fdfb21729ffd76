#include "durak/search/fitting/learner.hpp"

#include <algorithm>
#include <cmath>

#include "cards/random.hpp"
#include "durak/search/fitting/curves.hpp"
#include "nets/kernel.hpp"
#include "nets/learning.hpp"

namespace faceup::core::durak::search::fitting {
namespace {

using model::kHiddenScale, model::kOutputs, model::kOutputScale, model::kRowScale, model::kWeightScale;
using nets::add_to, nets::dot, nets::kMostByte;

constexpr float kRate = 0.003F;
constexpr nets::Adam kAdam{.mean_rate = 0.1F, .least_square = 0.02F, .decay = 0.05F};
constexpr float kWorkLoss = 0.25F;  // what an error in the work counts beside one in the result
constexpr float kInputStep = float{1 << model::kInputShift} / kRowScale, kMostInput = kMostByte * kInputStep;

// One sample's way through the network.
template <class Net, class Form>
class Pass {
 public:
  using Real = RealWeights<Net>;

  Pass(const Sample& sample, const Real& weights, const model::Weights<Net>& whole) : target_(sample.target) {
    const Setting setting = sample.setting();
    kind_ = Net::head_of(sample.node, setting);
    head_ = &weights.heads[kind_];
    Net::for_each_feature(sample.node, setting, [&](int feature) {
      features_[count_++] = feature;
      for (int i = 0; i < Net::kWidth; i += 64) __builtin_prefetch(&whole.rows[feature].bytes[i]);
    });
    const auto sums = nets::Kernel<Form>::add_rows(whole.heads[kind_].input_bias, [&](const auto& add) {
      for (int i = 0; i < count_; ++i) add(whole.rows[features_[i]]);
    });
    for (int i = 0; i < Net::kWidth; ++i)
      inputs_[i] = static_cast<float>(nets::input_of(sums[i], model::kInputShift)) * kInputStep;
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
    chance_ = chance_of(outputs_[0]);
  }

  void add_errors(Errors& errors) const {
    const auto divergence = [](float p, float q) { return p * binary_log((p + 1e-6F) / (q + 1e-6F)); };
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
      if (inputs_[input] < kMostInput) input_slopes[input] = dot(head_->hidden[input], hidden_slopes);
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

// Visits each weight of a head in both forms, with the scale of the whole number and its bound.
template <class Net, class Visit>
void for_each_pair(typename RealWeights<Net>::Head& real, model::Head<Net>& whole, Visit visit) {
  constexpr int kMostBias = 1 << 28, kMostOutputWeight = 2047;  // these keep an output within 32 bits
  for (int input = 0; input < Net::kWidth; ++input) {
    visit(real.input_bias[input], whole.input_bias[input], kRowScale, 1024);
    for (int unit = 0; unit < Net::kHidden; ++unit)
      visit(real.hidden[input][unit], whole.hidden.at(input, unit), kWeightScale, kMostByte);
  }
  for (int unit = 0; unit < Net::kHidden; ++unit)
    visit(real.hidden_bias[unit], whole.hidden.bias[unit], kHiddenScale, INT16_MAX);
  for (int output = 0; output < kOutputs; ++output) {
    visit(real.output_bias[output], whole.output_bias[output], kHiddenScale * kOutputScale, kMostBias);
    for (int unit = 0; unit < Net::kHidden; ++unit)
      visit(real.output[output][unit], whole.output[output][unit], kOutputScale, kMostOutputWeight);
  }
}

// Samples of one kind of node go together, for the cache. Returns the sums of the errors.
template <class Form, class Net>
Errors add_batch(std::span<const Sample> samples, std::size_t batch, const RealWeights<Net>& weights,
                 const model::Weights<Net>& whole, RealWeights<Net>& slopes) {
  Errors errors;
  const std::size_t stride = Learner<Net>::batches(samples);
  for (int kind = 0; kind < model::kKinds; ++kind) {
    for (std::size_t i = batch; i < samples.size(); i += stride) {
      if (model::kind_of(samples[i].node) != kind) continue;
      const Pass<Net, Form> pass(samples[i], weights, whole);
      pass.add_errors(errors);
      pass.add_slopes(slopes);
    }
  }
  return errors;
}

}  // namespace

template <class Net>
Learner<Net>::Learner() {
  Random random(1);
  const auto fill = [&random](auto& row, float spread) {
    for (float& weight : row) weight = spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
  };
  for (auto& head : state_->weights.heads) {
    head.input_bias.fill(0.1F);
    for (auto& row : head.hidden) fill(row, 0.25F);
    head.hidden_bias.fill(0.3F);
    for (auto& row : head.output) fill(row, 0.4F);
    head.output_bias = {0, 4, 4};
  }
  restore(*state_);
}

template <class Net>
Learner<Net>::Learner(const model::Weights<Net>& fitted) {
  *rounded_ = fitted;
  for (int i = 0; i < Net::kFeatures * Net::kWidth; ++i)
    state_->weights.rows[i / Net::kWidth][i % Net::kWidth] =
        static_cast<float>(fitted.rows[i / Net::kWidth].get(i % Net::kWidth)) / kRowScale;
  for (int kind = 0; kind < Net::kHeads; ++kind) {
    for_each_pair<Net>(state_->weights.heads[kind], rounded_->heads[kind],
                       [](float& real, auto whole, int scale, int /*most*/) {
                         real = static_cast<float>(whole) / static_cast<float>(scale);
                       });
  }
}

template <class Net>
void Learner<Net>::restore(const State& state) {
  *state_ = state;
  for (int feature = 0; feature < Net::kFeatures; ++feature) round_row(feature);
  round_heads();
}

template <class Net>
Errors Learner<Net>::learn(std::span<const Sample> samples, std::size_t batch, float pace) {
  const Errors sums = nets::with_best_form([&]<class Form>(Form) {
    return add_batch<Form>(samples, batch, state_->weights, *rounded_, *slopes_);
  });
  step(pace * kRate);
  const double count =
      std::max(1.0, static_cast<double>(samples.size()) / static_cast<double>(batches(samples)));
  return {sums.chance / count, std::sqrt(sums.work / count)};
}

template <class Net>
void Learner<Net>::step(float rate) {
  auto& [weights, means, squares] = *state_;
  for (int i = 0; i < Net::kFeatures; ++i) {
    // Many features never occur. Their rows stay as they are, and so stay empty, which packs well.
    if (squares.rows[i][0] == 0 && slopes_->rows[i] == typename RealWeights<Net>::Row{}) continue;
    kAdam.step(weights.rows[i], means.rows[i], squares.rows[i], slopes_->rows[i], rate);
    round_row(i);
  }
  for (int i = 0; i < Net::kHeads; ++i)
    kAdam.step(weights.heads[i], means.heads[i], squares.heads[i], slopes_->heads[i], rate);
  round_heads();
}

template <class Net>
void Learner<Net>::round_row(int feature) {
  nets::round_row(state_->weights.rows[feature], kRowScale, rounded_->rows[feature]);
}

template <class Net>
void Learner<Net>::round_heads() {
  for (int kind = 0; kind < Net::kHeads; ++kind) {
    for_each_pair<Net>(state_->weights.heads[kind], rounded_->heads[kind],
                       []<class Whole>(float& real, Whole& whole, int scale, int most) {
                         whole = static_cast<Whole>(nets::round_within(real, scale, most));
                       });
  }
}

template class Learner<model::Small>;
template class Learner<model::Large>;

}  // namespace faceup::core::durak::search::fitting
