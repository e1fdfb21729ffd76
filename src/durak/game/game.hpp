#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "durak/game/dealing.hpp"

namespace faceup::core::durak {

// A game that is being played is broken off after so many moves. A record may go on.
inline constexpr std::size_t kLongestGame = 2000;

inline std::optional<Scores> scores_after(std::size_t moves, const GameState& state) {
  const std::optional<Scores> scores = state.scores();
  return !scores && moves > kLongestGame ? state.scores_if_stopped() : scores;
}

// A whole game, as its referee holds it.
class Game {
 public:
  explicit Game(const GameState& start) : start_(start), now_(start) {}
  Game(const GameRules& rules, std::uint64_t seed) : Game(deal_game(rules, seed)) {}

  // These show every card: they are for the referee, and never for a player.
  [[nodiscard]] const GameState& start() const { return start_; }
  [[nodiscard]] const GameState& now() const { return now_; }

  [[nodiscard]] const std::vector<Turn>& history() const { return history_; }
  // Of the seat to move.
  [[nodiscard]] View view() const { return now_.view(now_.mover); }
  [[nodiscard]] std::vector<Move> legal_moves() const {
    return scores() ? std::vector<Move>{} : now_.legal_moves();
  }
  // Once the game is over.
  [[nodiscard]] std::optional<Scores> scores() const { return scores_after(history_.size(), now_); }

  // The move must break no rule.
  void play(const Turn& turn) { now_.play(history_.emplace_back(turn)); }
  void play(const Move& move) { play({now_.player_of(move.verb), move}); }

 private:
  GameState start_, now_;
  std::vector<Turn> history_;
};

}  // namespace faceup::core::durak
