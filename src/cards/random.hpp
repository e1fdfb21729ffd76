#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace faceup::core {

// Seeded random numbers that are the same on every platform, which the standard library's
// distributions and std::shuffle are not. Users keep seeds, so the sequence must never change.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  // SplitMix64, by Steele, Lea and Flood.
  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  // Uniform from 0 to `bound` - 1; `bound` must be positive.
  constexpr std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t uneven = (0 - bound) % bound;  // 2^64 mod bound: these would favour low results
    std::uint64_t bits = next();
    while (bits < uneven) bits = next();
    return bits % bound;
  }

  constexpr bool once_in(std::uint64_t times) { return below(times) == 0; }

  template <typename Items>
  void shuffle(Items&& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(below(left))]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace faceup::core
