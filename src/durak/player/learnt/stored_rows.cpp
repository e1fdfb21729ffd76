#include "durak/player/learnt/stored_rows.hpp"

#include <algorithm>
#include <stdexcept>

namespace faceup::core::durak::learnt {
namespace {

void require_fit(bool fits) {
  if (!fits) throw std::logic_error("the player's weights do not fit its networks");
}

}  // namespace

void StoredRows::read(std::span<std::int16_t> row, int bits) {
  require_fit(bytes_.size() >= 2 + row.size());
  const int step = static_cast<std::uint8_t>(bytes_[0]) | static_cast<std::uint8_t>(bytes_[1]) << 8;
  const int shift = kStepBits - bits;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const int weight = (static_cast<std::int8_t>(bytes_[i + 2]) * step + (1 << (shift - 1))) >> shift;
    row[i] = static_cast<std::int16_t>(std::clamp(weight, -32767, 32767));
  }
  bytes_.remove_prefix(2 + row.size());
}

void StoredRows::finish() const { require_fit(bytes_.empty()); }

}  // namespace faceup::core::durak::learnt
