#pragma once

#include "durak/game/layout.hpp"

namespace faceup::core::durak {

// Follows a game of which some cards are not known, as a record from one seat or a bot's history gives it.
// Stand-ins fill the hidden places, and give way as the real cards turn up. Players are named by their first
// roles.
class Witness {
 public:
  // The places of the `hidden` cards are not known, and they stand in for each other.
  explicit Witness(const Layout& start, CardSet hidden = {}) : layout_(start), hidden_(hidden) {}
  // From what one player knows, which must be possible.
  explicit Witness(const View& start);
  // From the deal, with nothing known but the face-up card.
  Witness(const GameRules& rules, Card face_up);

  // With the stand-ins, which `hidden` lists. Its sizes, table and turn are the true ones.
  [[nodiscard]] const Layout& layout() const { return layout_; }
  // The cards whose places are not known: in a hand, in the stock, or gone and forgotten.
  [[nodiscard]] CardSet hidden() const { return hidden_; }
  [[nodiscard]] int hidden_in_hand(Role player) const { return (hand(player) & hidden_).size(); }

  // Learns that the player holds the card, without the other player learning it. Returns false, and changes
  // nothing, if he cannot.
  [[nodiscard]] bool place(Card card, Role player);
  // The move's cards must have been placed, and it must break no rule.
  void play(const Move& move) { layout_.play(move); }

  // It is true where none of that player's own cards is hidden.
  [[nodiscard]] View view(Role player) const { return layout_.view(player); }

 private:
  [[nodiscard]] CardSet hand(Role player) const {
    return layout_.position().hand(layout_.seated().renamed(player));
  }

  Layout layout_;
  CardSet hidden_;
};

}  // namespace faceup::core::durak
