#include "cli/games/outside_player.hpp"

#include <algorithm>
#include <memory>

#include "api/games/turns.hpp"
#include "cli/system/child_process.hpp"
#include "cli/system/shell_words.hpp"
#include "engine/limits.hpp"
#include "messages/matches.hpp"
#include "text/quote.hpp"

namespace faceup::cli {
namespace {

namespace api = core::api;
namespace durak = core::durak;
namespace msg = core::msg;

[[noreturn]] void forfeit(ChildProcess& program, const core::Message& reason) {
  program.kill();
  throw api::Forfeit(reason);
}

core::Message how_it_ended(const ChildProcess& program) {
  constexpr double kSecondsToEnd = 0.5;  // its output closes a moment earlier
  const std::optional<ChildProcess::Ending> ending = program.await_ending(kSecondsToEnd);
  if (!ending) return msg::forfeit_closed_output();
  return (ending->by_signal ? msg::forfeit_killed : msg::forfeit_exited)(ending->number);
}

bool is_legal(const durak::View& view, std::string_view line) {
  try {
    api::checked_move(view, line);
    return true;
  } catch (const core::InputError&) {
    return false;
  }
}

// Whether the true answer comes after a line that was none, such as a greeting or a trace. The program cannot
// be asked again.
bool answer_follows(ChildProcess& program, const durak::View& view, double seconds,
                    const api::Wanted& wanted) {
  constexpr double kMostSeconds = 5;
  constexpr int kMostLines = 1000;
  program.close_input();
  const core::engine::Stopwatch clock;
  const auto patient = [&] { return clock.seconds() < std::min(seconds, kMostSeconds) && wanted(); };
  for (int lines = 0; lines < kMostLines; ++lines) {
    const ChildProcess::Reply next = program.ask("", patient);
    if (next.outcome != ChildProcess::Outcome::kAnswered) break;
    if (is_legal(view, next.line)) return true;
  }
  return false;
}

std::optional<durak::Move> ask(ChildProcess& program, const api::BotRequest& request, double seconds,
                               const api::Wanted& wanted) {
  if (const std::optional<std::string> unasked = program.waiting_line()) {
    forfeit(program, msg::forfeit_extra_line(core::quote(*unasked)));
  }
  const core::engine::Stopwatch clock;
  const ChildProcess::Reply reply =
      program.ask(request_json(request).line(), [&] { return clock.seconds() < seconds && wanted(); });
  if (!wanted()) {
    program.kill();
    return std::nullopt;
  }
  if (reply.outcome == ChildProcess::Outcome::kEnded) forfeit(program, how_it_ended(program));
  if (reply.outcome == ChildProcess::Outcome::kGivenUp)
    forfeit(program, msg::forfeit_late(api::number_text(seconds)));
  try {
    return api::checked_move(request.view, reply.line);
  } catch (const core::InputError& error) {
    const std::string line = core::quote(reply.line);
    forfeit(program, answer_follows(program, request.view, seconds, wanted)
                         ? msg::forfeit_extra_line(line)
                         : msg::forfeit_illegal(line, error.message()));
  }
}

}  // namespace

api::Contestant outside_contestant(std::string_view command, double seconds) {
  return {[words = split_command(command), seconds](std::size_t /*memory_bytes*/) -> api::Player {
    return [program = std::make_shared<ChildProcess>(words), seconds](const api::BotRequest& request,
                                                                      const api::Wanted& wanted) {
      return ask(*program, request, seconds, wanted);
    };
  }};
}

}  // namespace faceup::cli
