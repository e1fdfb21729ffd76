#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "cli/games/game_file.hpp"
#include "cli/games/saved_game.hpp"

namespace faceup::cli {

// Saves a sitting's game wherever its player has asked for it, and tells him of that.
class GameKeeper {
 public:
  GameKeeper(GameText text, Session& session) : text_(std::move(text)), session_(session) {}

  // Writes the game there now, and again at each `save`. After an InputError the earlier file stays in use.
  void keep_in(WholeFile file, GameFile::Holds holds, const api::Sitting& sitting);
  // A stream cannot be written anew, so it gets the game once: at `finish`, or now.
  void send_at_the_end(WholeFile stream) { stream_ = std::move(stream); }
  void send(const WholeFile& stream, const api::Sitting& sitting);

  // A failure is only shown: a full disk must not end the game, which can still be saved elsewhere.
  void save(const api::Sitting& sitting);

  // False if the game is not where it was asked for. Then it has been printed.
  bool finish(const api::Sitting& sitting);

 private:
  void write(GameFile& file, const api::Sitting& sitting);

  GameText text_;
  Session& session_;
  std::optional<GameFile> file_;
  std::optional<WholeFile> stream_;
  bool saved_ = true;  // the last write to the file succeeded
};

}  // namespace faceup::cli
