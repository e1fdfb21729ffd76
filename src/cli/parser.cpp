#include "cli/parser.hpp"

#include <CLI/CLI.hpp>

#include "api/errors.hpp"
#include "cli/text/help_page.hpp"
#include "messages/commands.hpp"
#include "text/quote.hpp"

namespace faceup::cli {
namespace {

namespace msg = core::msg;
using api::OptionError, core::quote;

void add_operand(CLI::App& app, const Operand& operand, Arguments& arguments) {
  const auto store = [&arguments, operand](const CLI::results_t& words) {
    arguments.set(operand.option.name, CLI::detail::join(words, std::string(1, operand.separator)));
    return true;
  };
  CLI::Option* added = app.add_option(std::string(operand.option.value), store, "");
  if (operand.takes_rest) added->expected(1, -1)->allow_extra_args();
}

void add_option(CLI::App& app, const Option& option, Arguments& arguments) {
  const std::string names = option_names(option);
  const auto store = [&arguments, name = option.name](const CLI::results_t& words) {
    arguments.set(name, words.back());
    return true;
  };
  const auto set = [&arguments, name = option.name] { arguments.set(name, "true"); };
  if (option.is_flag()) {
    app.add_flag_callback(names, set)->disable_flag_override();
  } else {
    app.add_option(names, store, "")->take_last();
  }
}

// Every level takes --lang, so that it may stand anywhere.
void add_commands(CLI::App& app, const std::vector<Command>& commands, Request& request) {
  add_option(app, api::kLang, request.arguments);
  for (const Game& game : all_games())
    add_option(*app.add_subcommand(std::string(game.name)), api::kLang, request.arguments);
  for (const Command& command : commands) {
    CLI::App& group = command.game.empty() ? app : *app.get_subcommand(std::string(command.game));
    CLI::App& leaf = *group.add_subcommand(std::string(command.name));
    leaf.callback([&request, &command] { request.command = &command; });
    for (const Operand& operand : command.operands) add_operand(leaf, operand, request.arguments);
    for (const Option& option : command.options) add_option(leaf, option, request.arguments);
    add_option(leaf, api::kLang, request.arguments);
  }
}

// The page of the last level that was named.
std::string help_text(const CLI::App& app, const std::vector<Command>& commands, core::Language language) {
  for (const Command& command : commands) {
    const CLI::App& group = command.game.empty() ? app : *app.get_subcommand(std::string(command.game));
    if (group.got_subcommand(std::string(command.name))) return command_help(command, language);
  }
  for (const Game& game : all_games()) {
    if (app.got_subcommand(std::string(game.name))) return game_help(game, commands, language);
  }
  return top_help(commands, language);
}

std::string subcommand_names(const CLI::App& app) {
  std::string names;
  for (const CLI::App* subcommand : app.get_subcommands({})) {
    names += (names.empty() ? "" : ", ") + subcommand->get_name();
  }
  return names;
}

// CLI11 is told to let unknown words pass, so that these messages can say what was expected.
void check_complete(const CLI::App& app, const std::string& path) {
  const std::string names = subcommand_names(app);
  std::vector<std::string> unknown = app.remaining();
  std::erase(unknown, "--");
  if (names.empty()) {
    if (unknown.empty()) return;
    const auto& phrase = unknown[0].starts_with('-') ? msg::option_does_not_apply : msg::extra_argument;
    throw OptionError(phrase(quote(unknown[0]), quote(path)));
  }
  if (!unknown.empty()) throw OptionError(msg::unknown_command(quote(unknown[0]), quote(path), names));
  if (app.get_subcommands().empty()) throw OptionError(msg::missing_command(quote(path), names));
}

}  // namespace

Request parse_command_line(std::span<char* const> words, const std::vector<Command>& commands,
                           core::Language language) {
  Request request;
  CLI::App app("", "faceup");
  app.allow_extras()->require_subcommand(0, 1);
  app.set_version_flag("--version", "faceup " FACEUP_VERSION);
  add_commands(app, commands, request);
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return {.text = help_text(app, commands, language)};
  } catch (const CLI::CallForVersion& version) {
    return {.text = std::string(version.what()) + '\n'};
  } catch (const CLI::ParseError& error) {
    // CLI11 says it in English, and begins with the option's name.
    const std::string said = core::printable(error.what(), 200);
    throw OptionError(said.ends_with("missing") ? msg::missing_value(said.substr(0, said.find(':')))
                                                : msg::bad_usage(said));
  }
  std::string path = "faceup";
  for (const CLI::App* level = &app;; path += ' ' + level->get_name()) {
    check_complete(*level, path);
    if (level->get_subcommands().empty()) return request;
    level = level->get_subcommands().front();
  }
}

}  // namespace faceup::cli
