#include <exception>
#include <new>
#include <span>
#include <string>

#include "api/errors.hpp"
#include "cli/command.hpp"
#include "cli/language.hpp"
#include "cli/parser.hpp"
#include "cli/system/heap.hpp"
#include "cli/system/signals.hpp"
#include "messages/commands.hpp"

namespace faceup::cli {
namespace {

Status run(std::span<char* const> words, Session& session) {
  session.set_voice({language_asked(words), Output::wants_colour()});
  const std::vector<Command> commands = all_commands();
  const Request request = parse_command_line(words, commands, session.voice().language);
  api::read_language(request.arguments);  // refuses an unknown one
  session.output().write(request.text);
  const Status status =
      request.command == nullptr ? Status::kAnswered : request.command->run(request.arguments, session);
  session.output().flush();
  return status;
}

Status fail(Output& output, const std::string& message) {
  try {
    output.flush();
  } catch (const Failure& lost_answers) {
    output.complain(lost_answers.what());
  }
  output.complain(message);
  return Status::kFailed;
}

Status run_and_report(std::span<char* const> words, Session& session) {
  try {
    return run(words, session);
  } catch (const Interrupted&) {
    exit_interrupted();
  } catch (const api::OptionError& error) {
    return fail(session.output(), session.say(core::msg::see_help(session.say(error))));
  } catch (const core::InputError& error) {
    return fail(session.output(), session.say(error));
  } catch (const std::bad_alloc&) {
    return fail(session.output(), session.say(core::msg::try_less_memory()));
  } catch (const std::exception& error) {
    return fail(session.output(), error.what());
  }
}

}  // namespace
}  // namespace faceup::cli

int main(int argc, char** argv) {
  namespace cli = faceup::cli;
  cli::handle_signals();
  cli::restrain_heap();
  cli::Session session;
  const std::span<char* const> words(argv, static_cast<std::size_t>(argc));
  const cli::Status status = cli::run_and_report(words.subspan(words.empty() ? 0 : 1), session);
  session.output().clear_progress();
  if (cli::interrupted()) cli::exit_interrupted();
  return static_cast<int>(status);
}
