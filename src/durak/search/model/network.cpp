#include "durak/search/model/network.hpp"

#include <cstring>

#include "durak/search/model/vectors.hpp"

namespace faceup::core::durak::search::model {
namespace {

// A sum that wraps round only spoils an estimate.
template <class Net, class Vectors>
class Evaluation {
 public:
  static Prediction run(const Weights<Net>& weights, const Node& node, const Setting& setting) {
    const Head<Net>& head = weights.heads[Net::head_of(node, setting)];
    alignas(Shorts) const Hidden hidden =
        hidden_layer(first_layer(node, setting, weights.rows.data(), head), head);
    const auto output = [&](int index) {
      Words sums{};
      for (int i = 0; i < kHidden; i += kLanes)
        Vectors::add_products(sums, load<Shorts>(&hidden[i]),
                              load<Shorts>(&head.output[index * kHidden + i]));
      std::int32_t sum = head.output_bias[index];
      for (int i = 0; i < kLanes / 2; ++i) sum += static_cast<std::int32_t>(sums[i]);
      return static_cast<float>(sum) * (1.0F / (kHiddenScale * kOutputScale));
    };
    return {output(0), output(1), output(2)};
  }

 private:
  using Bytes = typename Vectors::Bytes;
  using Shorts = typename Vectors::Shorts;
  using Wrapping = typename Vectors::Wrapping;
  using Words = typename Vectors::Words;
  static constexpr int kWidth = Net::kWidth, kHidden = Net::kHidden;
  static constexpr int kLanes = sizeof(Shorts) / sizeof(std::int16_t);

  static constexpr int kCacheLine = 64;

  using InputPairs = std::array<std::uint32_t, kWidth / 2>;  // of 16-bit numbers
  using Hidden = std::array<std::int16_t, kHidden>;

  // A vector may stand for an aligned array of its elements.
  template <class Vector>
  static const Vector& load(const void* from) {
    return *static_cast<const Vector*>(from);
  }

  static InputPairs first_layer(const Node& node, const Setting& setting, const std::int8_t* rows,
                                const Head<Net>& head) {
    constexpr int kHalf = kWidth / kLanes / 2;
    std::array<Wrapping, 2 * kHalf> sums;
#pragma GCC unroll 16
    for (int i = 0; i < 2 * kHalf; ++i) sums[i] = load<Wrapping>(&head.input_bias[i * kLanes]);
    const auto add = [&sums](const std::int8_t* row) {
#pragma GCC unroll 8
      for (int i = 0; i < kHalf; ++i) {
        const Bytes& bytes = load<Bytes>(row + i * sizeof(Bytes));
        const auto even = reinterpret_cast<Shorts>(reinterpret_cast<Wrapping>(bytes) << 8) >> 8;
        sums[i] += reinterpret_cast<Wrapping>(even);
        sums[kHalf + i] += reinterpret_cast<Wrapping>(reinterpret_cast<Shorts>(bytes) >> 8);
      }
    };
    const auto row_of = [rows](int feature) { return rows + static_cast<std::ptrdiff_t>(feature) * kWidth; };
    if constexpr (kWidth <= kCacheLine) {
      Net::for_each_feature(node, setting, [&](int feature) { add(row_of(feature)); });
    } else {
      // Wide rows are seldom in the cache, so all are sent for before the first is needed.
      std::array<const std::int8_t*, kMostFeatures> wanted;
      auto end = wanted.begin();
      Net::for_each_feature(node, setting, [&](int feature) {
        *end++ = row_of(feature);
        for (int i = 0; i < kWidth; i += kCacheLine) __builtin_prefetch(row_of(feature) + i);
      });
      std::for_each(wanted.begin(), end, add);
    }
    InputPairs pairs;
#pragma GCC unroll 16
    for (int i = 0; i < 2 * kHalf; ++i) {
      const auto sum = reinterpret_cast<Shorts>(sums[i]);
      const Shorts clipped = sum & ~(sum >> 15);
      std::memcpy(&pairs[i * kLanes / 2], &clipped, sizeof clipped);
    }
    return pairs;
  }

  // Two inputs at a time are spread over a vector.
  static Hidden hidden_layer(const InputPairs& pairs, const Head<Net>& head) {
    constexpr int kVectors = 2 * kHidden / kLanes;
    std::array<Words, kVectors> sums{};
#pragma GCC unroll 16
    for (int pair = 0; pair < kWidth / 2; ++pair) {
      const auto inputs = reinterpret_cast<Shorts>(Words{} + pairs[pair]);
#pragma GCC unroll 8
      for (int i = 0; i < kVectors; ++i)
        Vectors::add_products(sums[i], inputs, load<Shorts>(&head.hidden[(pair * kVectors + i) * kLanes]));
    }
    std::array<std::uint32_t, kHidden> products;
    std::memcpy(products.data(), sums.data(), sizeof products);
    Hidden hidden;
    for (int i = 0; i < kHidden; ++i) {
      const auto sum = static_cast<std::int32_t>(products[i] + head.hidden_bias[i]);
      hidden[i] = static_cast<std::int16_t>(std::min(std::max(sum, 0) / kRowScale, kMostHidden));
    }
    return hidden;
  }
};

#if defined(__x86_64__) && !defined(__NO_INLINE__)
template <class Net>
[[gnu::target("avx2,bmi,bmi2,lzcnt"), gnu::flatten]] Prediction predict_wide(const Weights<Net>& weights,
                                                                             const Node& node,
                                                                             const Setting& setting) {
  return Evaluation<Net, WideVectors>::run(weights, node, setting);
}
#endif

}  // namespace

template <class Net>
[[gnu::flatten, gnu::noinline]] Prediction predict_narrow(const Weights<Net>& weights, const Node& node,
                                                          const Setting& setting) {
  return Evaluation<Net, NarrowVectors>::run(weights, node, setting);
}

template <class Net>
Prediction predict(const Weights<Net>& weights, const Node& node, const Setting& setting) {
  // Unless all is inlined into `predict_wide`, GCC aligns its vectors too loosely.
#if defined(__x86_64__) && !defined(__NO_INLINE__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return predict_wide(weights, node, setting);
#endif
  return predict_narrow(weights, node, setting);
}

template Prediction predict(const Weights<Small>&, const Node&, const Setting&);
template Prediction predict(const Weights<Large>&, const Node&, const Setting&);
template Prediction predict_narrow(const Weights<Small>&, const Node&, const Setting&);
template Prediction predict_narrow(const Weights<Large>&, const Node&, const Setting&);

}  // namespace faceup::core::durak::search::model
