#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace faceup::cli {

// What the command line asks for: a command to run, or a text such as --help to print.
struct Request {
  const Command* command = nullptr;
  Arguments arguments{api::Spelling::kCommandLine};
  std::string text{};
};

// Throws api::OptionError. Its file is the only one that sees CLI11, which is slow to compile.
Request parse_command_line(std::span<char* const> words, const std::vector<Command>& commands,
                           core::Language language);

}  // namespace faceup::cli
