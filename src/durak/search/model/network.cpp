#include "durak/search/model/network.hpp"

#include "nets/kernel.hpp"

namespace faceup::core::durak::search::model {
namespace {

template <class Kernel, class Net>
nets::Sums<Net::kWidth> first_layer(const Weights<Net>& weights, const Head<Net>& head, const Node& node,
                                    const Setting& setting) {
  constexpr int kCacheLine = 64;
  if constexpr (Net::kWidth <= kCacheLine) {
    return Kernel::add_rows(head.input_bias, [&](const auto& add) {
      Net::for_each_feature(node, setting, [&](int feature) { add(weights.rows[feature]); });
    });
  } else {
    // Wide rows are seldom in the cache, so all are sent for before the first is needed.
    std::array<const nets::Row<Net::kWidth>*, kMostFeatures> wanted;
    auto end = wanted.begin();
    Net::for_each_feature(node, setting, [&](int feature) {
      *end++ = &weights.rows[feature];
      for (int i = 0; i < Net::kWidth; i += kCacheLine) __builtin_prefetch(&weights.rows[feature].bytes[i]);
    });
    return Kernel::add_rows(head.input_bias, [&](const auto& add) {
      for (auto row = wanted.begin(); row != end; ++row) add(**row);
    });
  }
}

}  // namespace

template <class Net>
Prediction predict(const Weights<Net>& weights, const Node& node, const Setting& setting) {
  return nets::with_best_form([&]<class Form>(Form) {
    using Kernel = nets::Kernel<Form>;
    const Head<Net>& head = weights.heads[Net::head_of(node, setting)];
    const auto hidden = Kernel::feed(first_layer<Kernel>(weights, head, node, setting), head.hidden);
    const auto output = [&](int index) {
      const std::int64_t sum =
          std::int64_t{Kernel::output(hidden, head.output[index])} + head.output_bias[index];
      return static_cast<float>(sum) * (1.0F / (kHiddenScale * kOutputScale));
    };
    return Prediction{output(0), output(1), output(2)};
  });
}

template Prediction predict(const Weights<Small>&, const Node&, const Setting&);
template Prediction predict(const Weights<Large>&, const Node&, const Setting&);

}  // namespace faceup::core::durak::search::model
