#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "durak/game/state.hpp"
#include "durak/notation/seat_names.hpp"
#include "text/input_error.hpp"

namespace faceup::core::durak {

// Why such a move is not in that seat's power at a table, or among named hands; empty if it is.
std::optional<Message> why_not_for_him(const GameState& state, const Turn& turn, const Names& names);
// The rule that a move in his power breaks, as for a Position; empty if it breaks none.
std::optional<Message> why_illegal(const GameState& state, const Turn& turn);

// One step of a record: a move as it was played, or else hidden cards that a player drew, which memory may
// have lost.
struct Entry {
  Seat seat = 0;
  std::vector<Move>
      steps{};  // one, or several covers made at once. See `why_illegal` for what else they may be
  CardSet drawn{};
  bool after_passes = false;  // it is the `done` that ends a round, and the passes before it were left out
  // Of a record from memory: the cards that are only guesses, and those of them whose rank or suit is sure.
  CardSet guessed{}, suitless{}, rankless{};
  // If it was read: the number of its line, and how many moves and draws were written before it.
  std::size_t line = 0, written = 0;

  [[nodiscard]] bool is_move() const { return !steps.empty(); }
  // All that leaves a hand, or comes into one.
  [[nodiscard]] CardSet cards() const;
  // The cards that it covers.
  [[nodiscard]] CardSet targets() const;
  // Its steps in `state`, with those passes.
  [[nodiscard]] std::vector<Turn> turns(const GameState& state) const;
};

// What is left of a round if nobody throws any more. Its throwers must be being asked.
std::vector<Turn> last_passes(GameState state);

// Holds a record's entries to the rules, one by one. The record follows every hand, some, or one: the
// recorder's.
// What it shows is for the reader, and a player knows only his view.
class Replay {
 public:
  explicit Replay(const GameState& start, Names names = {});
  Replay(const GameState& start, Names names, const BySeat<bool>& followed);

  // The same for a record that may leave out cards of the hands that it follows, at its start and in draws.
  [[nodiscard]] Replay from_memory() const;
  [[nodiscard]] bool is_from_memory() const { return from_memory_; }
  // Whether play has gone on without some of them.
  [[nodiscard]] bool has_left_out_cards() const { return left_out_cards_; }

  [[nodiscard]] const GameState& state() const { return state_; }
  [[nodiscard]] const Names& names() const { return names_; }
  [[nodiscard]] std::optional<Seat> recorder() const;
  [[nodiscard]] const BySeat<bool>& followed() const { return followed_; }
  [[nodiscard]] bool shows_hand_of(Seat seat) const { return followed_.at(seat); }
  [[nodiscard]] bool shows_every_card() const { return follows_all_ && state_.hidden.empty(); }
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

  // The game as it stands for the next choice of a player whose hand the record gives. Nobody says "pass" at
  // a table, so a thrower is asked without waiting for hidden hands.
  [[nodiscard]] std::optional<GameState> next_choice() const;
  // The same, but throws InputError with the reason if there is no such choice.
  [[nodiscard]] GameState at_choice() const;

  // Each throws InputError, with the `text` that it was read from, for what cannot have happened.
  void play(const Turn& turn, std::string_view text);
  void name_drawn(CardSet cards, Seat seat, std::string_view text);
  // With the name of the player whose draw is at fault, if he has one.
  [[nodiscard]] InputError draw_error(Seat seat, const Message& fault) const;
  // For an entry that is known to fit.
  void apply(const Entry& entry);

 private:
  [[nodiscard]] bool knows_hand_of(Seat seat) const {
    return shows_hand_of(seat) && (state_.hands.at(seat) & state_.hidden).empty();
  }
  [[nodiscard]] Message why_elsewhere(Card card, Seat seat) const;
  [[nodiscard]] Message why_not_his(Card card, const Turn& turn) const;
  [[nodiscard]] bool contradicts_lead(const GameState& state) const;

  GameState state_;
  Names names_;
  BySeat<bool> followed_;
  bool follows_all_ = true;
  bool from_memory_ = false, left_out_cards_ = false;
  // Of the last move.
  Seat attacker_ = 0, defender_ = 1;
  BySeat<int> unnamed_{};           // the hidden cards that each player drew
  CardSet seen_drawn_;              // the others, which a `draw` line may name all the same
  std::optional<Seat> owes_trump_;  // he drew a forgotten face-up card, and no trump is named yet
};

}  // namespace faceup::core::durak
