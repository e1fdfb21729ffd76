#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <array>
#include <map>

#include "api/errors.hpp"
#include "messages/commands.hpp"
#include "text/quote.hpp"

namespace faceup::cli {
namespace {

namespace msg = core::msg;
using api::OptionError, core::quote;

constexpr const char* kSummary = "faceup solves card games in which every card is known.";
constexpr const char* kDetails = R"(Examples:
  faceup durak solve "H: 6S 7S AD / 8S 9H KD" --moves
  faceup blackjack solve Q649T

"faceup GAME --help" lists a game's commands, and "faceup GAME COMMAND --help" explains one.
Exit status: 0 all answered; 1 a proof was rejected; 2 bad input or usage, or a failed read or write;
3 a limit left something unknown.)";

struct Game {
  const char *name, *summary, *details;
};
constexpr std::array kGames = {
    Game{"durak", "Two-player Durak: solve a position, or play and review whole games",
         "Example:\n  faceup durak solve \"H: 6S 7S AD / 8S 9H KD\" --moves"},
    Game{"blackjack", "Blackjack with a known deck", "Example:\n  faceup blackjack solve Q649T"},
};

void add_operand(CLI::App& app, const Operand& operand, Arguments& arguments) {
  const auto store = [&arguments, name = operand.option.name](const CLI::results_t& words) {
    arguments.set(name, CLI::detail::join(words, " "));
    return true;
  };
  CLI::Option* added =
      app.add_option(std::string(operand.option.value), store, std::string(operand.option.help));
  if (operand.takes_rest) added->expected(1, -1)->allow_extra_args();
}

void add_option(CLI::App& app, const Option& option, Arguments& arguments) {
  const std::string help(option.help);
  const std::string names = (option.name == "output" ? "-o," : "") + arguments.name(option);
  const auto store = [&arguments, name = option.name](const CLI::results_t& words) {
    arguments.set(name, words.back());
    return true;
  };
  const auto set = [&arguments, name = option.name] { arguments.set(name, "true"); };
  if (option.is_flag()) {
    app.add_flag_callback(names, set, help)->disable_flag_override();
  } else {
    app.add_option(names, store, help)->type_name(std::string(option.value))->take_last();
  }
}

// The text that ends each --help. Newer versions of CLI11 would reflow a footer, and spoil its examples.
using Details = std::map<const CLI::App*, std::string_view>;

Details add_commands(CLI::App& app, const std::vector<Command>& commands, Request& request) {
  Details details = {{&app, kDetails}};
  for (const Game& game : kGames) {
    CLI::App& group = *app.add_subcommand(game.name, game.summary);
    details[&group] = game.details;
    for (const Command& command : commands) {
      if (command.game != game.name) continue;
      CLI::App& leaf = *group.add_subcommand(std::string(command.name), std::string(command.summary));
      details[&leaf] = command.details;
      leaf.callback([&request, &command] { request.command = &command; });
      for (const Operand& operand : command.operands) add_operand(leaf, operand, request.arguments);
      for (const Option& option : command.options) add_option(leaf, option, request.arguments);
      add_option(leaf, api::kLang, request.arguments);
    }
  }
  return details;
}

std::string help_text(const CLI::App& app, const Details& details) {
  const CLI::App* asked = &app;
  while (!asked->get_subcommands().empty()) asked = asked->get_subcommands().front();
  std::string text = app.help();
  text.erase(text.find_last_not_of('\n') + 1);
  return text + "\n\n" + std::string(details.at(asked)) + '\n';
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

Request parse_command_line(std::span<char* const> words, const std::vector<Command>& commands) {
  Request request;
  CLI::App app(kSummary, "faceup");
  app.allow_extras()->require_subcommand(0, 1)->group("Commands");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.set_version_flag("--version", "faceup " FACEUP_VERSION);
  const Details details = add_commands(app, commands, request);
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return {.text = help_text(app, details)};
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
