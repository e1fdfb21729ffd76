#pragma once

#include <string>
#include <string_view>

// The files in weights/, which scripts/fit and scripts/train write and the build links in. Each has a header
// of 64 bytes, "faceup weights 1\nNAME SIZE\n" and zeros, and then SIZE bytes of little-endian integers, in
// the order in which the network of that name declares them.
namespace faceup::core::nets {

// The file for these weights.
std::string weight_file(std::string_view name, std::string_view weights);

// The weights of "small", "large" or "player", aligned to 64 bytes. Throws std::logic_error if the file is
// damaged.
std::string_view shipped_weights(std::string_view name);

}  // namespace faceup::core::nets
