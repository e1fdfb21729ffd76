#pragma once

#include <string>
#include <string_view>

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
  // Plays on to his next choice, and shows it.
  void advance();
  void play(const std::vector<core::durak::Move>& steps);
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
};

}  // namespace faceup::cli
