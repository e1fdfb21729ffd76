#pragma once

#include "api/arguments.hpp"
#include "engine/limits.hpp"
#include "messages/help_options.hpp"

// The options that bound one search.
namespace faceup::core::api {

inline constexpr Option kTimeLimit{"time_limit", "SECONDS", msg::help_time_limit};
inline constexpr Option kNodeLimit{"node_limit", "N", msg::help_node_limit, 1};

inline OptionList limit_options() { return {kTimeLimit, kNodeLimit}; }

inline engine::Limits read_limits(const Arguments& arguments) {
  return {arguments.positive_number(kTimeLimit),
          arguments.whole_number(kNodeLimit).value_or(durak::Budget::kUnlimited)};
}

}  // namespace faceup::core::api
