#pragma once

#include "durak/rules/moves.hpp"

namespace faceup::core::durak {

// A position in a line of play, for the search and its proofs. It names roles and winners as they were at the
// line's start.
class PositionInLine {
 public:
  PositionInLine(const Position& start, const Rules& rules) : position_(start), rules_(rules) {}

  void play(const Move& move) {
    swapped_ = swapped_ != swaps_roles(position_, move);
    position_ = durak::play(position_, rules_, move);
  }
  [[nodiscard]] PositionInLine after(const Move& move) const {
    PositionInLine next = *this;
    next.play(move);
    return next;
  }

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

  // Each turns a name in this position into that at the start, and back.
  [[nodiscard]] Role renamed(Role role) const { return swapped_ ? other(role) : role; }
  [[nodiscard]] Winner renamed(Winner winner) const { return swapped_ ? swapped(winner) : winner; }

  [[nodiscard]] Role mover() const { return renamed(position_.to_move()); }
  // If the game is over.
  [[nodiscard]] std::optional<Winner> result() const {
    const std::optional<Winner> winner = outcome(position_, rules_);
    return winner ? std::optional(renamed(*winner)) : std::nullopt;
  }

 private:
  Position position_;
  Rules rules_;
  bool swapped_ = false;
};

}  // namespace faceup::core::durak
