#include "cli/games/pupil_files.hpp"

#include <utility>

#include "api/errors.hpp"
#include "cli/input.hpp"
#include "messages/coach.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

class GameFiles {
 public:
  GameFiles(api::Pupil& pupil, bool json, Session& session, api::Context& context)
      : pupil_(pupil), json_(json), session_(session), context_(context) {}

  void read(std::string_view path, std::string_view encoding) {
    try {
      Input input(path, session_, encoding);
      try {
        read(input);
      } catch (const core::InputError& error) {
        note(error, input);
        input.fail(error);
      }
    } catch (const Failure& failure) {
      session_.output().complain(failure.what());
      read_.status = Status::kFailed;
    }
  }

  GamesRead finish() {
    try {
      pupil_.check_any();
    } catch (const core::InputError& error) {
      if (json_)
        session_.output().write(std::move(api::error_json(error).add("errors", read_.errors)).line());
      throw;
    }
    return std::move(read_);
  }

 private:
  void note(const core::InputError& error, const Input& input) {
    if (json_) read_.errors.push(api::error_json(error, pupil_.language()).add("file", input.name()));
  }

  void pass_over(const core::InputError& error, const Input& input) {
    note(error, input);
    session_.output().complain(
        input.locate(session_.say(core::msg::pupil_passed_over(session_.say(error))), error.line()));
  }

  void read(Input& input) {
    core::durak::GameSplitter games(input.lines());
    // The reader has the words for a text with no game.
    for (std::optional game = games.next().value_or(core::durak::WrittenGame{}); game; game = games.next()) {
      const int number = pupil_.progress().total().games + pupil_.passed_over() + 1;
      session_.set_activity(core::msg::pupil_reviewing(number), true);
      try {
        if (const std::optional<core::InputError> absence = pupil_.add(*game, input.name(), context_))
          pass_over(*absence, input);
      } catch (const core::InputError& error) {
        pass_over(error, input);
        read_.status = Status::kFailed;
      }
      session_.tick();
    }
  }

  api::Pupil& pupil_;
  bool json_;
  Session& session_;
  api::Context& context_;
  GamesRead read_;
};

}  // namespace

GamesRead read_games(api::Pupil& pupil, const Arguments& arguments, Session& session, api::Context& context) {
  const std::string_view encoding = read_encoding(arguments);
  GameFiles files(pupil, arguments.flag(kJson), session, context);
  std::string_view paths = arguments.text(kGameFiles.option).value_or("-");
  do {
    files.read(core::take_until(paths, kGameFiles.separator), encoding);
  } while (!paths.empty());
  return files.finish();
}

}  // namespace faceup::cli
