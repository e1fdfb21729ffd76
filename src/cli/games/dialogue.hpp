#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/games/sitting.hpp"
#include "cli/games/game_keeper.hpp"
#include "cli/input.hpp"

namespace faceup::cli {

// The talk with a person who plays: his lines come from standard input, and a slip costs only a message.
class Dialogue {
 public:
  // `limits` bound each choice, hint and review.
  Dialogue(api::Sitting sitting, GameKeeper keeper, const core::engine::Resources& resources,
           const core::engine::Limits& limits, Session& session);

  // Until he quits, the input ends or the game has been reviewed. False if the game could not be saved.
  bool run();

 private:
  void say(const std::string& lines);
  void say(const core::Message& message) { say(session_.voice().line(message)); }
  void converse();
  // Plays on to his next choice, and shows it. Once he is out, plays a round.
  void advance();
  void skip_to_end();
  // False if the move is for him to choose.
  bool play_next(bool aloud);
  void tell(const core::durak::View& before, const std::vector<core::durak::Move>& steps);
  void tell_passes();
  void play(const std::vector<core::durak::Move>& steps, bool aloud = true);
  void save_to(std::string_view typed);
  // Returns false to end the talk.
  bool obey(std::string_view line);
  void hint();
  void take_back();
  void review();

  api::Sitting sitting_;
  GameKeeper keeper_;
  Session& session_;
  api::Context context_;
  core::engine::Limits limits_;
  Input input_;
  std::vector<core::Argument> passes_;  // the players of those that are not told yet
};

}  // namespace faceup::cli
