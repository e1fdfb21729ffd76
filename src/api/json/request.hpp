#pragma once

#include <string_view>

#include "api/arguments.hpp"

namespace faceup::core::api {

// Reads a JSON object, or no text at all. A value may also be written as on the command line, so 4 and "4"
// are the same; a list stands for a text with those lines, and null for an option that is not given.
// Throws OptionError.
Arguments read_request(std::string_view json);

}  // namespace faceup::core::api
