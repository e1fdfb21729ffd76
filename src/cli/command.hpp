#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/operation.hpp"
#include "cli/session.hpp"
#include "cli/status.hpp"
#include "messages/help_options.hpp"

namespace faceup::cli {

namespace api = core::api;
using api::Arguments, api::Option, api::OptionList;

// An option that is given by its place, and shown as its `value`.
struct Operand {
  Option option;
  bool takes_rest = false;  // all the words that are left, joined by the separator
  char separator = ' ';
};

// Lines to type, the same in every language. After a "$ " prompt, what they print is shown as well.
struct Example {
  std::string_view text;
  std::string (*output)(Voice) = nullptr;  // where that depends on the language, and so is not in `text`
};

// `faceup GAME NAME ...`: an operation of src/api, with files in and text out. Each command has a file of its
// own and a line in commands.cpp.
struct Command {
  std::string_view game, name;  // the game is empty for `faceup NAME`
  api::Help summary;
  const core::Phrase<0>* details = nullptr;  // follows the options in its --help
  std::vector<Example> examples{};
  std::vector<Operand> operands{};
  OptionList options{};  // every command has --lang as well
  Status (*run)(const Arguments&, Session&) = nullptr;
};

// `faceup GAME`, under which its commands stand.
struct Game {
  std::string_view name;
  api::Help summary;
  Example example;
};

// In the order of --help.
std::vector<Game> all_games();
std::vector<Command> all_commands();

// How the command line spells an option: "--json", or "-o,--output".
inline std::string option_names(const Option& option) {
  return (option.name == "output" ? "-o," : "") + api::spelled(option.name, api::Spelling::kCommandLine);
}

inline constexpr Option kInputFile{"input", "FILE", core::msg::help_input_file};
inline constexpr Option kJson{"json", "", core::msg::help_json};

}  // namespace faceup::cli
