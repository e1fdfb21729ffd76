#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "nets/forms.hpp"
#include "nets/layers.hpp"

// The arithmetic of all our networks. tests/nets/ holds each form to a plain one, bit for bit.
namespace faceup::core::nets {

template <class Form>
class Kernel {
 public:
  // `for_each_row(add)` calls `add` with each row. It is called again for each part of a wide row.
  template <std::size_t Width, class ForEachRow>
  static Sums<Width> add_rows(const Sums<Width>& start, const ForEachRow& for_each_row) {
    constexpr std::size_t kBytes = std::min(Form::kBytes, Width), kPart = in_registers(Width / kBytes, 6);
    using Lanes = Vector<std::uint16_t, kBytes>;
    Sums<Width> sums;
    for (std::size_t at = 0; at < Width; at += kPart * kBytes) {
      std::array<Lanes, kPart> both{}, high{};
      std::uint16_t excess = 0;
      for_each_row([&](const Row<Width>& row) {
        excess += Row<Width>::kExcess;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kPart; ++i) {
          Lanes lanes;
          load(lanes, &row.bytes[at + i * kBytes]);
          both[i] += lanes;
          high[i] += lanes >> 8;
        }
      });
      const auto finish = [&](std::size_t unit, const Lanes& added) {
        Lanes lanes;
        load(lanes, &start[unit]);
        store(&sums[unit], lanes + added - excess);
      };
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kPart; ++i) {
        finish((at + i * kBytes) / 2, both[i] - (high[i] << 8));
        finish((at + i * kBytes + Width) / 2, high[i]);
      }
    }
    return sums;
  }

  template <std::size_t Inputs, std::size_t Outputs, int InputShift, int OutputShift>
  static Sums<Outputs> feed(const Sums<Inputs>& sums,
                            const Dense<Inputs, Outputs, InputShift, OutputShift>& layer) {
    alignas(64) Totals<Outputs> totals;
    multiply(totals, inputs_of<InputShift>(sums), layer.weights.data());
    Sums<Outputs> outputs;
    for (std::size_t i = 0; i < Outputs; ++i) {
      outputs[i] =
          static_cast<std::int16_t>(layer.bias[i] + ((totals[i] + half_of(OutputShift)) >> OutputShift));
    }
    return outputs;
  }

  // A last unit: the sums that are above zero, each times its weight. Only here is a vector added up, once.
  template <std::size_t Width>
  static std::int32_t output(const Sums<Width>& sums, const Sums<Width>& weights) {
    using Shorts = typename Form::Shorts;
    Vector<std::uint32_t, sizeof(Shorts)> totals{};
#pragma GCC unroll 8
    for (std::size_t at = 0; at < Width; at += sizeof(Shorts) / 2) {
      Shorts inputs, factors;
      load(inputs, &sums[at]);
      load(factors, &weights[at]);
      Form::add_pairs(totals, inputs < 0 ? 0 : inputs, factors);
    }
    BaseForm::Words four{}, part;
    for (std::size_t at = 0; at < sizeof totals; at += sizeof part) {
      load(part, reinterpret_cast<const char*>(&totals) + at);
      four += part;
    }
    four += __builtin_shufflevector(four, four, 2, 3, 0, 1);
    return static_cast<std::int32_t>(four[0] + four[1]);
  }

 private:
  using Words = typename Form::Words;
  // Four inputs to a word.
  template <std::size_t Inputs>
  using Quads = std::array<std::uint32_t, Inputs / 4>;
  template <std::size_t Outputs>
  using Totals = std::array<std::int32_t, Outputs>;
  static constexpr std::size_t kLanes = Form::kBytes / 4;
  static constexpr bool kMultipliesBytes = requires(Words words) { Form::add_quads(words, words, words); };

  static constexpr int half_of(int shift) { return (1 << shift) / 2; }
  // The largest even part of so many vectors that has at `most` so many.
  static constexpr std::size_t in_registers(std::size_t vectors, std::size_t most) {
    return vectors % most == 0 ? most : in_registers(vectors, most - 1);
  }
  template <class Value>
  static void load(Value& value, const void* from) {
    std::memcpy(&value, from, sizeof value);
  }
  template <class Value>
  static void store(void* to, const Value& value) {
    std::memcpy(to, &value, sizeof value);
  }

  template <int Shift, std::size_t Inputs>
  static Quads<Inputs> inputs_of(const Sums<Inputs>& sums) {
    using Shorts = Vector<std::int16_t, std::min(Form::kBytes, Inputs)>;
    const auto read = [&sums](Shorts& inputs, std::size_t unit) {
      load(inputs, &sums[unit]);
      inputs = inputs < 0 ? 0 : inputs;
      inputs = inputs > (kMostByte << Shift) ? kMostByte << Shift : inputs;
      constexpr auto kHalf = static_cast<std::int16_t>(half_of(Shift));
      inputs = (inputs + kHalf) >> Shift;
    };
    Quads<Inputs> quads;
#pragma GCC unroll 8
    for (std::size_t at = 0; at < Inputs; at += sizeof(Shorts)) {
      Shorts low, high;
      read(low, at / 2);
      read(high, (at + Inputs) / 2);
      store(&quads[at / 4], low | high << 8);
    }
    return quads;
  }

  template <std::size_t Outputs, std::size_t Count>
  static void multiply(Totals<Outputs>& totals, const std::array<std::uint32_t, Count>& quads,
                       const std::int8_t* weights) requires kMultipliesBytes {
    // With few vectors, each would wait for its last product. So several quads have totals of their own.
    constexpr std::size_t kPart = in_registers(Outputs / kLanes, 8);
    constexpr std::size_t kAbreast = in_registers(Count, std::min<std::size_t>(8 / kPart, 4));
    for (std::size_t at = 0; at < Outputs; at += kPart * kLanes) {
      std::array<Words, kPart * kAbreast> part{};
      for (std::size_t quad = 0; quad < Count; quad += kAbreast) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kPart * kAbreast; ++i) {
          Words factors;
          load(factors, weights + 4 * (Outputs * (quad + i / kPart) + at + i % kPart * kLanes));
          Form::add_quads(part[i], Words{} + quads[quad + i / kPart], factors);
        }
      }
#pragma GCC unroll 8
      for (std::size_t i = kPart; i < kPart * kAbreast; ++i) part[i % kPart] += part[i];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kPart; ++i) store(&totals[at + i * kLanes], part[i]);
    }
  }

  // Some of a layer's inputs, two to a word, each with the place of its quad's weights.
  template <std::size_t Count>
  struct Pairs {
    std::array<std::uint32_t, Count> inputs, places;
    std::size_t size = 0;

    void add_unless_zero(std::uint32_t bytes, std::size_t place) {
      inputs[size] = bytes & 0x00FF00FF;
      places[size] = static_cast<std::uint32_t>(place);
      size += (bytes & 0x00FF00FF) != 0 ? 1 : 0;
    }
  };

  // Elsewhere the weights are widened to 16 bits, the low bytes and then the high ones. That leaves two
  // inputs to a step, and half of such pairs are zero.
  template <std::size_t Outputs, std::size_t Count>
  static void multiply(Totals<Outputs>& totals, const std::array<std::uint32_t, Count>& quads,
                       const std::int8_t* weights) requires(!kMultipliesBytes) {
    using Shorts = typename Form::Shorts;
    using Lanes = Vector<std::uint16_t, Form::kBytes>;
    constexpr std::size_t kPart = in_registers(Outputs / kLanes, 8);
    std::array<Pairs<Count>, 2> halves;
    for (std::size_t quad = 0; quad < Count; ++quad) {
      halves[0].add_unless_zero(quads[quad], 4 * Outputs * quad);
      halves[1].add_unless_zero(quads[quad] >> 8, 4 * Outputs * quad);
    }
    for (std::size_t at = 0; at < Outputs; at += kPart * kLanes) {
      std::array<Words, kPart> part{};
#pragma GCC unroll 2
      for (std::size_t high = 0; high < 2; ++high) {
        for (std::size_t pair = 0; pair < halves[high].size; ++pair) {
          const auto inputs = reinterpret_cast<Shorts>(Words{} + halves[high].inputs[pair]);
          const std::int8_t* const row = weights + halves[high].places[pair] + 4 * at;
#pragma GCC unroll 8
          for (std::size_t i = 0; i < kPart; ++i) {
            Lanes factors;
            load(factors, row + i * sizeof factors);
            // A byte is left at the top of its lane, and so counts 256 times.
            Form::add_pairs(part[i], inputs,
                            reinterpret_cast<Shorts>(high == 0 ? factors << 8 : factors & 0xFF00));
          }
        }
      }
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kPart; ++i) {
        store(&totals[at + i * kLanes], reinterpret_cast<Vector<std::int32_t, Form::kBytes>>(part[i]) >> 8);
      }
    }
  }
};

}  // namespace faceup::core::nets
