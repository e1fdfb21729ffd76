#pragma once

#include <array>
#include <optional>
#include <vector>

#include "durak/game/view.hpp"
#include "durak/rules/seats.hpp"

namespace faceup::core::durak {

// Where every card lies, and what of that both players know: the true state of a game, or a guess at it.
// Players are named by their first roles, as in SeatedPosition.
class Layout {
 public:
  // `shown` are the cards whose places both know, beside the table, the face-up card and the discards.
  // Every card of the pack that is neither in `start` nor `forgotten` is a known discard.
  Layout(const Position& start, const GameRules& rules, CardSet shown = {}, CardSet forgotten = {});
  // A position that fits the view, with the view's knowledge.
  Layout(const View& view, const Position& position, CardSet forgotten = {});

  [[nodiscard]] const SeatedPosition& seated() const { return seated_; }
  [[nodiscard]] const Position& position() const { return seated_.position(); }
  [[nodiscard]] const GameRules& rules() const { return rules_; }
  [[nodiscard]] Rules rules_in_force() const { return rules_.in_force(position()); }
  // The cards whose places both players know.
  [[nodiscard]] CardSet shown() const { return shown_; }

  [[nodiscard]] Role to_move() const { return seated_.renamed(position().to_move()); }
  [[nodiscard]] std::vector<Move> legal_moves() const {
    return durak::legal_moves(position(), rules_in_force());
  }
  [[nodiscard]] std::optional<Winner> outcome() const;
  [[nodiscard]] View view(Role player) const;

  // `move` must break no rule.
  void play(const Move& move);
  // Two cards that are not shown change places. One may be a forgotten discard.
  void exchange(Card first, Card second);

 private:
  [[nodiscard]] const Evidence& evidence(Role player) const { return evidence_[static_cast<int>(player)]; }
  Evidence& evidence(Role player) { return evidence_[static_cast<int>(player)]; }

  GameRules rules_;
  SeatedPosition seated_;
  CardSet shown_;
  std::array<Evidence, 2> evidence_{};
};

// 1 for a win, a half for a draw and 0 for a loss. `winner` must be known.
constexpr double score_of(Role player, Winner winner) {
  if (winner == Winner::kDraw) return 0.5;
  return winner == as_winner(player) ? 1 : 0;
}

}  // namespace faceup::core::durak
