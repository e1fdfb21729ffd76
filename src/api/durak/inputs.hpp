#pragma once

#include "api/durak/rules.hpp"
#include "durak/notation/problem_reader.hpp"
#include "messages/help_options.hpp"

// The texts that Durak's operations answer.
namespace faceup::core::api {

inline constexpr Option kPosition{"position", "POSITION", msg::help_position};
inline constexpr Option kRecord{"record", "RECORD", "A position, then one move a line"};

// The position of a request, under the rules of the request.
inline durak::Problem read_problem(const Arguments& arguments) {
  const durak::RuleChoice choice = read_rule_choice(arguments);
  return durak::read_problem(arguments.required(kPosition), choice);
}

}  // namespace faceup::core::api
