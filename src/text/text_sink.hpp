#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace faceup::core {

// Takes a text piece by piece, so that a long one need never be in the memory as a whole.
using TextSink = std::function<void(std::string_view)>;

// All that `write` gives to its sink.
inline std::string collected(const std::function<void(const TextSink&)>& write) {
  std::string text;
  write([&text](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace faceup::core
