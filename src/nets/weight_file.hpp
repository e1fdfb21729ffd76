#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The files in weights/, which scripts/fit and scripts/train write and the build links in. Each has a header
// of 64 bytes, "faceup weights 2\nNAME SIZE\n" and zeros, and then the SIZE bytes of the struct of layers
// that has that `kName`, little-endian.
namespace faceup::core::nets {

std::string weight_file(std::string_view name, std::string_view bytes);
// Aligned to 64 bytes, or null unless a file has that name and size.
const char* find_shipped(std::string_view name, std::size_t size);
// The same, but it throws std::logic_error.
const char* shipped_bytes(std::string_view name, std::size_t size);

// Those that come with faceup, which are used where they lie.
template <class Weights>
const Weights& shipped() {
  static const auto* const weights =
      reinterpret_cast<const Weights*>(shipped_bytes(Weights::kName, sizeof(Weights)));
  return *weights;
}

// The file from which `shipped` would give them.
template <class Weights>
std::string file_of(const Weights& weights) {
  return weight_file(Weights::kName, {reinterpret_cast<const char*>(&weights), sizeof weights});
}

}  // namespace faceup::core::nets
