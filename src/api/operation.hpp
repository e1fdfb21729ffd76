#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "api/arguments.hpp"
#include "api/context.hpp"
#include "api/json/json.hpp"

namespace faceup::core::api {

// The first four are the command line's exit statuses.
enum class Status : std::uint8_t { kAnswered, kRejected, kBadInput, kUnknown, kFailed };

constexpr Status status_of(bool complete) { return complete ? Status::kAnswered : Status::kUnknown; }

struct Answer {
  Json json;
  Status status = Status::kAnswered;
};

// Something that every front end can ask for. Each has a file of its own and a line in operations.cpp.
struct Operation {
  std::string_view name;  // "durak.solve"
  Help summary;
  // The text that it answers, which the command line takes as an operand or from a file.
  std::optional<Option> input{};
  OptionList options{};
  // Throws InputError.
  Answer (*run)(const Arguments&, Context&) = nullptr;
};

const std::vector<Operation>& all_operations();

// Throws InputError for a name that is unknown.
const Operation& operation_named(std::string_view name,
                                 const std::vector<Operation>& among = all_operations());

// Throws InputError, also for an option that is unknown.
Answer run(const Operation& operation, const Arguments& arguments, Context& context);
inline Answer run(std::string_view name, const Arguments& arguments, Context& context) {
  return run(operation_named(name), arguments, context);
}

}  // namespace faceup::core::api
