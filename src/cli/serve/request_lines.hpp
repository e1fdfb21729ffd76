#pragma once

#include <optional>
#include <string>

#include "api/json/rpc.hpp"
#include "cli/input.hpp"

namespace faceup::cli {

// The messages of an input, one a line. Unlike a LineReader it goes on after any line, however long or
// broken.
class RequestLines {
 public:
  explicit RequestLines(Input& input) : input_(input) {}

  // Empty at the end. Blank lines are passed over.
  std::optional<core::api::RpcMessage> next();

 private:
  bool refill();

  Input& input_;
  std::string chunk_;
  std::size_t taken_ = 0;
};

}  // namespace faceup::cli
