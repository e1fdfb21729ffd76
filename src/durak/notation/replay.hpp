#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "durak/game/witness.hpp"
#include "text/message.hpp"

namespace faceup::core::durak {

// One step of a record: a move, or else hidden cards that a player drew.
struct Entry {
  PlayedMove move{};
  CardSet drawn{};
  Role drawer = Role::kAttacker;

  [[nodiscard]] bool is_move() const { return !move.steps.empty(); }
};

// A game at one point of its record. That follows both hands, or one: the recorder's. What it shows is for
// the reader, and a player knows only his `view`. Players are named by their first roles.
class Replay {
 public:
  explicit Replay(const Layout& start) : witness_(start) {}
  explicit Replay(const Witness& start, std::optional<Role> recorder)
      : witness_(start), recorder_(recorder) {}

  [[nodiscard]] std::optional<Role> recorder() const { return recorder_; }
  [[nodiscard]] bool shows_hand_of(Role player) const { return recorder_.value_or(player) == player; }
  [[nodiscard]] bool shows_every_card() const { return !recorder_ && witness_.hidden().empty(); }

  // Stand-ins fill the places of the `hidden` cards.
  [[nodiscard]] const Layout& layout() const { return witness_.layout(); }
  // The cards whose places the record neither shows nor lets one work out.
  [[nodiscard]] CardSet hidden() const;
  // Those that it does not show.
  [[nodiscard]] CardSet unshown() const { return witness_.hidden(); }
  // The discards that it shows.
  [[nodiscard]] CardSet gone() const { return layout().shown() - layout().position().cards(); }

  // How many cards a hand that the record follows has drawn, and it has not yet named. Play cannot go on
  // until it has.
  [[nodiscard]] int to_draw(Role player) const { return shows_hand_of(player) ? unnamed(player) : 0; }
  [[nodiscard]] int to_draw() const { return to_draw(Role::kAttacker) + to_draw(Role::kDefender); }
  // Who attacked in the round that has just ended, and so drew first.
  [[nodiscard]] Role first_drawer() const { return first_drawer_; }
  // Whose drawn cards are to be named next.
  [[nodiscard]] Role drawer() const {
    return recorder_.value_or(to_draw(first_drawer_) > 0 ? first_drawer_ : other(first_drawer_));
  }
  // Who has just drawn a card that was known without a `draw` line, such as the face-up one.
  [[nodiscard]] std::optional<Role> seen_to_draw(Card card) const;

  // The same whatever else the record shows. It must show his hand, with none to draw.
  [[nodiscard]] View view(Role player) const { return witness_.view(player); }
  // Throws InputError if the game is over, or the record does not give that player's hand.
  [[nodiscard]] View view_to_move() const;

  // Each throws InputError, with the `text` that it was read from, for what cannot have happened.
  void play(const Move& step, std::string_view text);
  void name_drawn(CardSet cards, Role player, std::string_view text);
  // For an entry that is known to fit.
  void apply(const Entry& entry);

 private:
  [[nodiscard]] int unnamed(Role player) const { return unnamed_.at(static_cast<std::size_t>(player)); }
  [[nodiscard]] Message why_elsewhere(Card card, Role player) const;
  [[nodiscard]] Message why_not_his(Card card, const Move& step) const;

  Witness witness_;
  std::optional<Role> recorder_;
  // Of the last move.
  Role first_drawer_ = Role::kAttacker;
  std::array<int, 2> unnamed_{};  // the hidden cards that each player drew
  CardSet seen_drawn_;            // the others, which a `draw` line may name all the same
};

}  // namespace faceup::core::durak
