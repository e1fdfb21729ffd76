#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/games/sitting.hpp"
#include "cli/games/adviser.hpp"
#include "cli/games/game_keeper.hpp"
#include "cli/games/typed_lines.hpp"

namespace faceup::cli {

// The talk with a person who plays: his lines come from standard input, and a slip costs only a message.
class Dialogue {
 public:
  struct Aids {
    bool tutor = false;  // warns before a mistake
    bool counts = true;  // the cards that the others are known to hold are shown
  };

  // `limits` bound each choice, hint and review.
  Dialogue(api::Sitting sitting, GameKeeper keeper, Aids aids, const core::engine::Resources& resources,
           const core::engine::Limits& limits, Session& session);

  // Until he quits, or the input ends. False if the game could not be saved.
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
  // Each returns false to end the talk.
  bool obey(std::string_view line);
  bool review();
  // For a command that works at any time. Returns false if `word` is none.
  bool obey_anytime(Word word, std::string_view rest);
  void obey_in_turn(std::optional<Word> word, std::string_view rest);
  void try_move(const std::vector<core::durak::Move>& steps);
  void switch_tutor(std::string_view typed);
  void take_back();
  void go_back(std::string_view typed);
  void tell_undone(const core::durak::Entry& undone);

  api::Sitting sitting_;
  GameKeeper keeper_;
  Session& session_;
  api::Context context_;
  core::engine::Limits limits_;
  Aids aids_;
  Adviser adviser_;
  Keyboard keyboard_;
  bool reviewed_ = false;               // since the game ended
  std::vector<core::Argument> passes_;  // the players of those that are not told yet
  std::size_t last_pass_ = 0;           // the number of the last of them
};

}  // namespace faceup::cli
