#pragma once

#include <optional>

#include "durak/game/scene.hpp"

namespace faceup::core::durak {

// The last two players of a game, as the exact search takes them.
struct Duel {
  Position position{};
  Rules rules{};
  Seat attacker = 0, defender = 1;

  [[nodiscard]] Seat mover() const { return position.to_move() == Role::kAttacker ? attacker : defender; }

  // The search's result by seat, and back. An unknown one is empty.
  [[nodiscard]] std::optional<Scores> scores_of(Winner winner) const {
    if (winner == Winner::kUnknown) return std::nullopt;
    Scores scores;
    scores.fill(1);
    scores[attacker] = winner == Winner::kDraw ? 0.5 : winner == Winner::kAttacker ? 1 : 0;
    scores[defender] = 1 - scores[attacker];
    return scores;
  }
  [[nodiscard]] Winner winner_of(const std::optional<Scores>& scores) const {
    if (!scores) return Winner::kUnknown;
    if ((*scores)[attacker] == (*scores)[defender]) return Winner::kDraw;
    return (*scores)[attacker] > (*scores)[defender] ? Winner::kAttacker : Winner::kDefender;
  }
};

}  // namespace faceup::core::durak
