#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "api/match/protocol.hpp"

namespace faceup::core::api {

// Reads the lines of the bot protocol. Fields that it does not know are passed over, so that a referee may
// add its own.
class BotRequestReader {
 public:
  // Ten times the longest game's.
  static constexpr std::size_t kMostBytes = std::size_t{1} << 20;

  // What the line states; `checked_view` holds it to the rules. Throws InputError.
  BotRequest read(std::string_view line);

  // The moves of the last request's `legal`, as they were written.
  [[nodiscard]] const std::vector<std::string>& offered() const { return offered_; }

 private:
  durak::Move move_of(const std::string& text);

  std::vector<std::string> offered_;
  // Each request repeats the whole history, and reading a move takes longer than playing it.
  std::unordered_map<std::string, durak::Move> moves_;
};

}  // namespace faceup::core::api
