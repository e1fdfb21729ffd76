#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace faceup::core::durak::learnt {

// The player's weights, row by row in the order in which `Network` reads them. A row is a step of two bytes,
// and then a signed byte for each weight, which counts such steps.
class StoredRows {
 public:
  // A step of 1 is a weight of 2 to the minus this.
  static constexpr int kStepBits = 16;

  explicit StoredRows(std::string_view bytes) : bytes_(bytes) {}

  // Reads the next row, with `bits` binary places. Throws if it is cut short.
  void read(std::span<std::int16_t> row, int bits);
  // Throws if bytes are left.
  void finish() const;

 private:
  std::string_view bytes_;
};

}  // namespace faceup::core::durak::learnt
