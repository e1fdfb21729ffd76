#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

// The layers of all our networks, as they lie in memory and in the files of weights. They are whole numbers,
// so that every machine gets the same results. A sum that wraps round only spoils an estimate.
namespace faceup::core::nets {

inline constexpr int kMostByte = 127;

template <std::size_t Width>
struct alignas(std::min<std::size_t>(2 * Width, 64)) Sums : std::array<std::int16_t, Width> {};

// Two bytes share a lane of 16 bits: one from each half of the units. So a vector is taken apart and put
// together by shifts alone, whatever its size.
constexpr std::size_t byte_of(std::size_t unit, std::size_t width) {
  return unit % (width / 2) * 2 + unit / (width / 2);
}

// What one feature adds to the sums.
template <std::size_t Width>
struct alignas(std::min<std::size_t>(Width, 64)) Row {
  // Without a sign, the sum of the low bytes follows from that of the lanes.
  static constexpr int kExcess = 128;

  std::array<std::uint8_t, Width> bytes;

  [[nodiscard]] int get(std::size_t unit) const { return bytes[byte_of(unit, Width)] - kExcess; }
  // Sets each unit's weight to `weight_of(unit)`.
  template <class WeightOf>
  void fill(const WeightOf& weight_of) {
    for (std::size_t unit = 0; unit < Width / 2; ++unit) {
      bytes[2 * unit] = static_cast<std::uint8_t>(weight_of(unit) + kExcess);
      bytes[2 * unit + 1] = static_cast<std::uint8_t>(weight_of(unit + Width / 2) + kExcess);
    }
  }
};

// What a dense layer makes of a sum.
constexpr int input_of(int sum, int shift) {
  return std::clamp((sum + (1 << shift) / 2) >> shift, 0, kMostByte);
}

// An output is its bias and the products' total, divided by 2 to the `OutputShift` and rounded.
template <std::size_t Inputs, std::size_t Outputs, int InputShift, int OutputShift>
struct Dense {
  // By four inputs, then by output. So each lane of a vector belongs to one output from first to last.
  alignas(64) std::array<std::int8_t, Inputs * Outputs> weights;
  Sums<Outputs> bias;

  static constexpr std::size_t place_of(std::size_t input, std::size_t output) {
    const std::size_t byte = byte_of(input, Inputs);
    return (byte / 4 * Outputs + output) * 4 + byte % 4;
  }
  std::int8_t& at(std::size_t input, std::size_t output) { return weights[place_of(input, output)]; }
};

}  // namespace faceup::core::nets
