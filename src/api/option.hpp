#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "api/help.hpp"

namespace faceup::core::api {

// One row of the table of options. Every front end takes its name, range and help from here.
struct Option {
  std::string_view name;  // "time_limit", which the command line spells --time-limit
  // What it takes: "N", "SECONDS", a choice such as "draw|attacker", or nothing for a flag.
  std::string_view value;
  Help help;
  // For a whole number.
  std::uint64_t least = 0, most = UINT64_MAX;

  [[nodiscard]] constexpr bool is_flag() const { return value.empty(); }

  // The same option, as one operation explains it.
  [[nodiscard]] constexpr Option with_help(Help other) const { return {name, value, other, least, most}; }
};

using OptionList = std::vector<Option>;

inline OptionList operator+(OptionList list, const OptionList& more) {
  list.insert(list.end(), more.begin(), more.end());
  return list;
}

}  // namespace faceup::core::api
