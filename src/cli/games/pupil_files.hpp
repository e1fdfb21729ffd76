#pragma once

#include "api/coach/pupil.hpp"
#include "cli/command.hpp"

namespace faceup::cli {

// No file's name has its separator.
inline constexpr Operand kGameFiles{{"files", "FILE", core::msg::help_game_files}, true, '\0'};

struct GamesRead {
  Status status = Status::kAnswered;
  api::Json errors = api::Json::array();  // with --json, one for each game that was passed over
};

// Gives the pupil every game of those files, or of standard input. A game or a file that is passed over is
// named, and a bad one makes the status a failure. Throws if no game is left.
GamesRead read_games(api::Pupil& pupil, const Arguments& arguments, Session& session, api::Context& context);

}  // namespace faceup::cli
