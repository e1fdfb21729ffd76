#pragma once

#include <algorithm>
#include <array>
#include <optional>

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
  BySeat<bool> out{};     // of the game, in an earlier round than the last
  BySeat<bool> passed{};  // the throwers who are done, until the defender's next move
  bool first_round = false;
  int idle_rounds = 0;           // in a row without a discard or a draw, among three players or more
  std::optional<Seat> leader{};  // of the first round, if that is known to tell of the lowest trump

  [[nodiscard]] int seats() const { return rules.players; }
  // For a text that begins here. The rules of the first round would bind a later one that only looks like it.
  [[nodiscard]] GameRules rules_from_here() const { return first_round ? rules : rules.after_first_round(); }
  // The game began with three players or more.
  [[nodiscard]] bool at_table() const { return seats() > 2; }
  [[nodiscard]] int players_left() const {
    return seats() - static_cast<int>(std::count(out.begin(), out.end(), true));
  }
  [[nodiscard]] bool two_left() const { return after(defender) == attacker; }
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
  // Every card is covered, or the defender has taken.
  [[nodiscard]] bool asks_throwers() const { return !table.empty() && mover != defender; }
  [[nodiscard]] bool may_throw(Seat seat) const {
    if (seat == defender || out[seat]) return false;
    return rules.throwers == Throwers::kAll || seat == attacker || seat == after(defender);
  }
  // The turn goes to this thrower, as if those before him had said that they are done.
  void ask(Seat thrower) {
    for (Seat seat = attacker; seat != thrower; seat = after(seat)) passed[seat] = seat != defender;
    passed[thrower] = false;
    mover = thrower;
  }

  // The number of `seat` where `first` is 0, and the scene with all seats numbered so.
  [[nodiscard]] Seat counted_from(Seat first, Seat seat) const {
    return seat < first ? seat - first + seats() : seat - first;
  }
  [[nodiscard]] Scene scene_from(Seat first) const {
    Scene scene = *this;
    for (Seat* seat : {&scene.attacker, &scene.defender, &scene.mover}) *seat = counted_from(first, *seat);
    if (leader) scene.leader = counted_from(first, *leader);
    for (Seat seat = 0; seat < seats(); ++seat) {
      scene.out[counted_from(first, seat)] = out[seat];
      scene.passed[counted_from(first, seat)] = passed[seat];
    }
    return scene;
  }

  friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace faceup::core::durak
