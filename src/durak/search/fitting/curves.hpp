#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

// Powers and logarithms to about three digits. The library's differ from one system to the next, and would
// make the search differ with them.
namespace faceup::core::durak::search::fitting {

inline float two_to_the(float x) {
  const float shifted = std::clamp(x, -100.0F, 100.0F) + 127;
  const auto whole = static_cast<std::int32_t>(shifted), bits = whole << 23;
  const float part = shifted - static_cast<float>(whole);
  float power = 0;
  std::memcpy(&power, &bits, sizeof power);
  return power * (1 + part * (0.6951F + part * (0.2276F + part * 0.0773F)));
}

// `x` must be positive.
inline float binary_log(float x) {
  std::int32_t bits = 0;
  std::memcpy(&bits, &x, sizeof bits);
  const float part = static_cast<float>(bits & 0x7FFFFF) * 0x1p-23F;
  return static_cast<float>((bits >> 23) - 127) + part * (1.4229F + part * (-0.5776F + part * 0.1547F));
}

// From the natural logarithm of the odds.
inline float chance_of(float odds) {
  return 1 / (1 + two_to_the(-1.442695F * std::clamp(odds, -15.0F, 15.0F)));
}

}  // namespace faceup::core::durak::search::fitting
