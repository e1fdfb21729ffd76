#include "durak/player/learnt/network.hpp"

#include <algorithm>

#include "nets/weight_file.hpp"

namespace faceup::core::durak::learnt {
namespace {

// The binary places of a sum, and of a dense layer's weight.
constexpr int kSumBits = 10, kWeightBits = 11;

// These loops are written for the compiler to turn into vectors. `with_best_vectors` lets it use the wide
// ones where the processor has them; the results are the same.
#if defined(__x86_64__)
template <class Work>
[[gnu::target("avx2"), gnu::flatten]] auto with_wide_vectors(const Work& work) {
  return work();
}
#endif

template <class Work>
auto with_best_vectors(const Work& work) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) return with_wide_vectors(work);
#endif
  return work();
}

template <std::size_t Size>
using Sums = std::array<std::int16_t, Size>;

template <std::size_t Size, class Rows>
Sums<Size> clipped_sum(const Sums<Size>& start, const Rows& rows, const Features& features) {
  constexpr std::size_t kChunk = std::min<std::size_t>(Size, 64);  // stays in registers
  Sums<Size> sums;
  for (std::size_t at = 0; at < Size; at += kChunk) {
    Sums<kChunk> part;
    for (std::size_t i = 0; i < kChunk; ++i) part[i] = start[at + i];
    for (const int feature : features) {
      const std::int16_t* row = rows[feature].data() + at;
      for (std::size_t i = 0; i < kChunk; ++i) part[i] = static_cast<std::int16_t>(part[i] + row[i]);
    }
    for (std::size_t i = 0; i < kChunk; ++i) sums[at + i] = std::max<std::int16_t>(part[i], 0);
  }
  return sums;
}

// A sum that wraps round only spoils an estimate.
template <std::size_t Size>
std::int32_t dot(const Sums<Size>& inputs, const Sums<Size>& weights) {
  std::uint32_t sum = 0;
#pragma GCC unroll 1
  for (std::size_t i = 0; i < Size; ++i) sum += static_cast<std::uint32_t>(inputs[i] * weights[i]);
  return static_cast<std::int32_t>(sum);
}

template <std::size_t Inputs, class Dense, std::size_t Outputs>
void feed(const Sums<Inputs>& inputs, const Dense& layer, Sums<Outputs>& outputs) {
  for (std::size_t i = 0; i < Outputs; ++i) {
    const std::int32_t halves = dot(inputs, layer.by_output[i]) >> (kWeightBits - 1);
    outputs[i] = static_cast<std::int16_t>(layer.bias[i] + ((halves + 1) >> 1));
  }
}

template <class Dense>
void load(StoredRows& stored, Dense& layer) {
  auto from_input = layer.bias;
  for (std::size_t input = 0; input < layer.by_output[0].size(); ++input) {
    stored.read(from_input, kWeightBits);
    for (std::size_t i = 0; i < from_input.size(); ++i) layer.by_output[i][input] = from_input[i];
  }
  stored.read(layer.bias, kSumBits);
}

}  // namespace

template <class Shape>
Network<Shape>::Network(StoredRows& stored) : rows_{}, item_rows_{}, upper_{} {
  for (auto& row : rows_) stored.read(row, kSumBits);
  for (auto& row : item_rows_) stored.read(row, kSumBits);
  for (Upper& upper : upper_) {
    stored.read(upper.bias, kSumBits);
    load(stored, upper.first);
    load(stored, upper.second);
    stored.read(upper.output, kWeightBits);
  }
}

template <class Shape>
typename Network<Shape>::Context Network<Shape>::read(const Subject& subject) const {
  const Upper& upper = upper_[subject.head];
  return with_best_vectors([&] {
    Sums<Shape::kHidden> hidden;
    feed(clipped_sum(upper.bias, rows_, subject.features), upper.first, hidden);
    for (std::int16_t& sum : hidden) sum = std::max<std::int16_t>(sum, 0);
    Context context{{}, subject.head};
    feed(hidden, upper.second, context.sums);
    return context;
  });
}

template <class Shape>
float Network<Shape>::rate(const Context& context, const Features& item) const {
  const Upper& upper = upper_[context.head];
  const std::int32_t sum =
      with_best_vectors([&] { return dot(clipped_sum(context.sums, item_rows_, item), upper.output); });
  return static_cast<float>(sum) / (1 << (kSumBits + kWeightBits));
}

template class Network<PolicyShape>;
template class Network<CriticShape>;
template class Network<BeliefShape>;

const Networks& shipped_networks() {
  static const Networks networks{StoredRows(nets::shipped_weights("player"))};
  return networks;
}

}  // namespace faceup::core::durak::learnt
