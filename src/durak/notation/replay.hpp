#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "durak/game/state.hpp"
#include "text/message.hpp"

namespace faceup::core::durak {

// The rule that a move breaks, as for a Position; empty if it breaks none.
std::optional<Message> why_illegal(const GameState& state, const Turn& turn);

// One step of a record: a move as it was played, or else hidden cards that a player drew.
struct Entry {
  Seat seat = 0;
  std::vector<Move>
      steps{};  // one, or several covers made at once. See `why_illegal` for what else they may be
  CardSet drawn{};

  [[nodiscard]] bool is_move() const { return !steps.empty(); }
};

// Holds a record's entries to the rules, one by one. The record follows every hand, or one: the recorder's.
// What it shows is for the reader, and a player knows only his view.
class Replay {
 public:
  explicit Replay(const GameState& start, std::optional<Seat> recorder = {})
      : state_(start), recorder_(recorder) {}

  [[nodiscard]] const GameState& state() const { return state_; }
  [[nodiscard]] std::optional<Seat> recorder() const { return recorder_; }
  [[nodiscard]] bool shows_hand_of(Seat seat) const { return recorder_.value_or(seat) == seat; }
  [[nodiscard]] bool shows_every_card() const { return !recorder_ && state_.hidden.empty(); }
  // The state's hidden cards, unless their places can be worked out.
  [[nodiscard]] CardSet hidden() const;
  // The discards that it shows.
  [[nodiscard]] CardSet gone() const { return state_.shown - state_.cards(); }

  // How many cards a hand that the record follows has drawn, and it has not yet named. Play cannot go on
  // until it has.
  [[nodiscard]] int to_draw(Seat seat) const { return shows_hand_of(seat) ? unnamed_.at(seat) : 0; }
  [[nodiscard]] int to_draw() const;
  // The seats in the order in which they drew, if a round has just ended.
  [[nodiscard]] std::vector<Seat> drawers() const;
  // Whose drawn cards are to be named next, if anybody's are.
  [[nodiscard]] Seat drawer() const;
  // Who has just drawn a card that was known without a `draw` line, such as the face-up one.
  [[nodiscard]] std::optional<Seat> seen_to_draw(Card card) const;

  // Throws InputError if the game is over, or the record does not give that player's hand.
  [[nodiscard]] View view_to_move() const;

  // Each throws InputError, with the `text` that it was read from, for what cannot have happened.
  void play(const Turn& turn, std::string_view text);
  void name_drawn(CardSet cards, Seat seat, std::string_view text);
  // For an entry that is known to fit.
  void apply(const Entry& entry);

 private:
  [[nodiscard]] Message why_elsewhere(Card card, Seat seat) const;
  [[nodiscard]] Message why_not_his(Card card, const Turn& turn) const;

  GameState state_;
  std::optional<Seat> recorder_;
  // Of the last move.
  Seat attacker_ = 0, defender_ = 1;
  BySeat<int> unnamed_{};  // the hidden cards that each player drew
  CardSet seen_drawn_;     // the others, which a `draw` line may name all the same
};

}  // namespace faceup::core::durak
