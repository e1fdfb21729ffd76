#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "durak/game/layout.hpp"

namespace faceup::core::durak {

// 0 or 1.
using Seat = int;

struct Turn {
  Seat seat = 0;
  Move move{};

  friend bool operator==(const Turn&, const Turn&) = default;
};

// A whole game between two seats, as its referee holds it.
class Game {
 public:
  // A longer game is a draw.
  static constexpr std::size_t kMostMoves = 2000;

  // Shuffles and deals. The pack must hold two hands and a card more. Users keep seeds, so the deal of a
  // seed must never change.
  Game(const GameRules& rules, std::uint64_t seed);
  // Starts from any position of the pack's cards, in which neither player has seen the other's hand.
  Game(const GameRules& rules, const Position& start, Seat attacker);

  [[nodiscard]] const Position& start() const { return start_; }
  // The seat that attacks at the start.
  [[nodiscard]] Seat first() const { return first_; }
  [[nodiscard]] Seat seat_of(Role first_role) const {
    return first_role == Role::kAttacker ? first_ : 1 - first_;
  }
  [[nodiscard]] Role first_role_of(Seat seat) const {
    return seat == first_ ? Role::kAttacker : Role::kDefender;
  }
  [[nodiscard]] const std::vector<Turn>& history() const { return history_; }
  // Every card: for the referee, and never for a player.
  [[nodiscard]] const Layout& layout() const { return layout_; }

  [[nodiscard]] Seat to_move() const { return seat_of(layout_.to_move()); }
  [[nodiscard]] View view(Seat seat) const { return layout_.view(first_role_of(seat)); }
  [[nodiscard]] View view() const { return view(to_move()); }
  // None once the game is over.
  [[nodiscard]] std::vector<Move> legal_moves() const;
  // That of seat 0, once the game is over.
  [[nodiscard]] std::optional<double> score() const;

  // `move` must break no rule.
  void play(const Move& move);

 private:
  Position start_;
  Seat first_;
  Layout layout_;
  std::vector<Turn> history_;
};

}  // namespace faceup::core::durak
