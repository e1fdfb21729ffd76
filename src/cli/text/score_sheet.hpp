#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/text/columns.hpp"
#include "cli/text/voice.hpp"
#include "durak/game/state.hpp"

namespace faceup::cli {

// "first" for the attacker of a game's first position, and "second" for the defender.
core::Message player_name(core::durak::Seat seat);

// Lists a game's moves by round, with who plays what. Remarks are comments, so the listing reads back.
class ScoreSheet {
 public:
  ScoreSheet(const core::durak::GameState& start, Voice voice) : game_(start), voice_(voice) {}

  void add(std::span<const core::durak::Move> steps, const std::string& remark = "");

  [[nodiscard]] const core::durak::GameState& game() const { return game_; }
  [[nodiscard]] std::string text() const { return columns(rows_, "  "); }

  // How the game ended, if it has.
  [[nodiscard]] std::optional<core::Message> ending() const;

 private:
  [[nodiscard]] std::vector<core::Argument> gains_by(const core::durak::Move& move) const;

  core::durak::GameState game_;
  Voice voice_;
  std::vector<Row> rows_;
  int rounds_ = 0;
};

}  // namespace faceup::cli
