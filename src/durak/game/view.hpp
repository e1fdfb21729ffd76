#pragma once

#include <array>
#include <optional>

#include "durak/game/evidence.hpp"

namespace faceup::core::durak {

// What everybody knows of a hand.
struct SeenHand {
  int size = 0;
  CardSet shown{};
  Evidence evidence{};

  [[nodiscard]] int hidden() const { return size - shown.size(); }
  friend bool operator==(const SeenHand&, const SeenHand&) = default;
};

// What one player knows of a game, and all that a player is ever given. He has seat 0 in it.
struct View : Scene {
  CardSet hand{};
  BySeat<SeenHand> seen{};
  int stock_size = 0;
  // The stock's known cards, from the face-up one at 0 towards the top.
  std::array<std::optional<Card>, kCardCount> stock{};
  CardSet stock_known{};  // the same as a set
  // The discards that he remembers. What the view does not account for is gone too.
  CardSet gone{};
  // The trumps that he was dealt, if the scene has a leader and he remembers them.
  std::optional<CardSet> dealt_trumps{};

  [[nodiscard]] Role role() const { return role_of(0); }
  [[nodiscard]] bool on_turn() const { return mover == 0; }
  // The defender or, if he defends, the attacker.
  [[nodiscard]] Seat rival() const { return defender == 0 ? attacker : defender; }
  [[nodiscard]] const SeenHand& opponent() const { return seen[rival()]; }

  // In the hands, on the table and in the stock.
  [[nodiscard]] int cards_in_play() const;
  [[nodiscard]] Rules rules_in_force() const { return rules.in_force(cards_in_play(), first_round); }

  void know_in_stock(int place, Card card) {
    stock[place] = card;
    stock_known.insert(card);
  }
  // The cards that he cannot place: each is in another hand, in the stock, or gone and forgotten.
  [[nodiscard]] CardSet unseen() const;
  // The cards that another player is sure to hold: he was seen to get them, or they can be nowhere else.
  [[nodiscard]] CardSet surely_held(Seat seat) const;
  // The face-up card is some unseen trump.
  [[nodiscard]] bool forgot_face_up() const { return stock_size > 0 && !stock[0]; }
  [[nodiscard]] CardSet possible_face_ups() const;
  // Of the others.
  [[nodiscard]] int hidden_in_hands() const;
  [[nodiscard]] int hidden_in_stock() const { return stock_size - stock_known.size(); }
  [[nodiscard]] int forgotten() const { return unseen().size() - hidden_in_hands() - hidden_in_stock(); }
  // Whether only one layout of the cards fits.
  [[nodiscard]] bool knows_all() const;

  friend bool operator==(const View&, const View&) = default;
};

}  // namespace faceup::core::durak
