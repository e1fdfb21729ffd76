#pragma once

#include <array>

#include "durak/rules/game_rules.hpp"
#include "durak/rules/moves.hpp"

namespace faceup::core::durak {

// A player. Seats are numbered clockwise from 0.
using Seat = int;
template <class Value>
using BySeat = std::array<Value, kMostPlayers>;

// A game's result: for each seat, 1 less its share of being the fool.
using Scores = BySeat<double>;

struct Turn {
  Seat seat = 0;
  Move move{};

  friend bool operator==(const Turn&, const Turn&) = default;
};

// What everybody at the table sees of the round: who is who in it, and the cards between them.
struct Scene {
  GameRules rules{};
  Trump trump{};
  Table table{};
  bool taking = false;  // the defender has given up
  Seat attacker = 0, defender = 1, mover = 0;
  BySeat<bool> out{};  // of the game, in an earlier round than the last

  [[nodiscard]] int seats() const { return rules.players; }
  // The next seat that is still in the game.
  [[nodiscard]] Seat after(Seat seat) const {
    do {
      seat = seat + 1 == seats() ? 0 : seat + 1;
    } while (out[seat]);
    return seat;
  }
  // All who do not defend are on the attacker's side.
  [[nodiscard]] Role role_of(Seat seat) const { return seat == defender ? Role::kDefender : Role::kAttacker; }
  // Who makes such a move now, if nothing says otherwise.
  [[nodiscard]] Seat player_of(Verb verb) const {
    if (durak::role_of(verb) == Role::kDefender) return defender;
    return mover == defender ? attacker : mover;
  }
  // Who moves in a round in which no thrower is done yet.
  [[nodiscard]] Seat first_asked() const { return table.open().empty() || taking ? attacker : defender; }
  [[nodiscard]] bool between_rounds() const { return table.empty(); }

  // The number of `seat` where `first` is 0, and the scene with all seats numbered so.
  [[nodiscard]] Seat counted_from(Seat first, Seat seat) const {
    return seat < first ? seat - first + seats() : seat - first;
  }
  [[nodiscard]] Scene scene_from(Seat first) const {
    Scene scene{rules,
                trump,
                table,
                taking,
                counted_from(first, attacker),
                counted_from(first, defender),
                counted_from(first, mover)};
    for (Seat seat = 0; seat < seats(); ++seat) scene.out[counted_from(first, seat)] = out[seat];
    return scene;
  }

  friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace faceup::core::durak
