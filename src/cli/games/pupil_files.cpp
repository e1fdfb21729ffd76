#include "cli/games/pupil_files.hpp"

#include "cli/input.hpp"
#include "messages/coach.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

Status read_file_of_games(api::Pupil& pupil, Input& input, Session& session, api::Context& context) {
  const auto pass_over = [&](const core::InputError& error) {
    session.output().complain(
        input.locate(session.say(core::msg::pupil_passed_over(session.say(error))), error.line()));
  };
  Status status = Status::kAnswered;
  core::durak::GameSplitter games(input.lines());
  // The reader has the words for a text with no game.
  for (std::optional game = games.next().value_or(core::durak::WrittenGame{}); game; game = games.next()) {
    session.set_activity(core::msg::pupil_reviewing(pupil.progress().total().games + pupil.passed_over() + 1),
                         true);
    try {
      if (const std::optional<core::InputError> absence = pupil.add(*game, input.name(), context))
        pass_over(*absence);
    } catch (const core::InputError& error) {
      pass_over(error);
      status = Status::kFailed;
    }
    session.tick();
  }
  return status;
}

}  // namespace

Status read_games(api::Pupil& pupil, const Arguments& arguments, Session& session, api::Context& context) {
  const std::string_view encoding = read_encoding(arguments);
  Status status = Status::kAnswered;
  std::string_view paths = arguments.text(kGameFiles.option).value_or("-");
  do {
    try {
      Input input(core::take_until(paths, kGameFiles.separator), session, encoding);
      try {
        status = worse(status, read_file_of_games(pupil, input, session, context));
      } catch (const core::InputError& error) {
        input.fail(error);
      }
    } catch (const Failure& failure) {
      session.output().complain(failure.what());
      status = Status::kFailed;
    }
  } while (!paths.empty());
  pupil.check_any();
  return status;
}

}  // namespace faceup::cli
