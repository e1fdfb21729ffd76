#pragma once

#include <cstdlib>
#include <string_view>

namespace faceup::cli {

// The value of a variable; empty if it is not set.
inline std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets one
  return value == nullptr ? "" : value;
}

}  // namespace faceup::cli
