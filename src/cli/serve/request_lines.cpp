#include "cli/serve/request_lines.hpp"

#include <algorithm>

#include "messages/serving.hpp"

namespace faceup::cli {

bool RequestLines::refill() {
  constexpr std::size_t kChunkBytes = std::size_t{64} << 10;
  chunk_.resize(kChunkBytes);
  chunk_.resize(input_.read(chunk_.data(), chunk_.size()));
  taken_ = 0;
  return !chunk_.empty();
}

std::optional<core::api::RpcMessage> RequestLines::next() {
  std::string line;
  std::size_t length = 0;
  for (bool ended = false; !ended;) {
    ended = taken_ == chunk_.size() && !refill();
    const std::size_t end = std::min(chunk_.find('\n', taken_), chunk_.size());
    length += end - taken_;
    if (length <= core::kMaxLineBytes) line.append(chunk_, taken_, end - taken_);
    taken_ = std::min(end + 1, chunk_.size());
    if (end == chunk_.size() && !ended) continue;
    if (length > core::kMaxLineBytes)
      return refused_rpc(core::api::RpcCode::kInvalidRequest,
                         core::msg::rpc_line_too_long(core::kMaxLineBytes >> 20));
    if (line.find_first_not_of(" \t\r") != std::string::npos) return core::api::read_rpc(line);
    line.clear();
    length = 0;
  }
  return std::nullopt;
}

}  // namespace faceup::cli
