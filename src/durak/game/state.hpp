#pragma once

#include <optional>
#include <span>
#include <vector>

#include "durak/game/duel.hpp"
#include "durak/game/view.hpp"

namespace faceup::core::durak {

// Where every card lies, and what of that the players have seen: the true state of a game, a guess at it, or
// as much of it as a record tells. state.cpp has the rules of play, knowledge.cpp who knows what, and
// opening.cpp the first round.
struct GameState : Scene {
  // With three players or more, so many rounds in a row without a discard or a draw end the game.
  static constexpr int kMostIdleRounds = 30;

  BySeat<CardSet> hands{};
  Stock stock{};
  CardSet shown{};  // every player knows where these are, the discards that they remember among them
  // Where these are is not known here. They stand in for each other, and give way as the real cards turn up.
  CardSet hidden{};
  BySeat<Evidence> evidence{};
  // The trumps that are known to have been dealt, if the scene has a leader.
  std::optional<CardSet> dealt_trumps{};

  explicit GameState(const Scene& scene) : Scene(scene) {}
  // Of two players, with the attacker in seat 0. They have seen neither the other's hand nor the stock.
  // Any further seats are out.
  GameState(const Position& position, const GameRules& game_rules);
  // What a possible view knows, in its seats. All that it does not is `hidden`.
  explicit GameState(const View& view);
  // A guess at it. The view's unseen `cards` complete the other hands in turn, and then the stock from its
  // bottom. The rest of them count as discards that all remember.
  GameState(const View& view, std::span<const Card> cards);

  // The same game, in which `first` has seat 0.
  [[nodiscard]] GameState from_seat(Seat first) const;

  // In the hands, on the table and in the stock.
  [[nodiscard]] CardSet cards() const;
  [[nodiscard]] std::optional<Seat> holder_of(Card card) const;
  [[nodiscard]] Rules rules_in_force() const { return rules.in_force(cards().size(), first_round); }
  // How many more cards that side may lay as attacks: by a lead or throws, or by a transfer.
  [[nodiscard]] int room_for(Role role) const;

  // The mover's, in the order of a Position's; none once the game is over.
  void list_moves(std::vector<Move>& moves) const;
  [[nodiscard]] std::vector<Move> legal_moves() const;
  // The move must break no rule. A throw or a pass may come out of turn.
  void play(const Turn& turn);
  void play(const Move& move) { play({player_of(move.verb), move}); }
  [[nodiscard]] GameState with(const Move& move) const {
    GameState next = *this;
    next.play(move);
    return next;
  }
  // After some steps of seat 0's.
  [[nodiscard]] GameState with_own(std::span<const Move> steps) const {
    GameState next = *this;
    for (const Move& step : steps) next.play({0, step});
    return next;
  }

  // Once the game is over.
  [[nodiscard]] std::optional<Scores> scores() const;
  // If it is broken off here: all who are left share being the fool.
  [[nodiscard]] Scores scores_if_stopped() const;

  // The attacker's and the defender's part of it.
  [[nodiscard]] Position position() const {
    return {trump, hands[attacker], hands[defender], table, taking, stock};
  }
  // The same, with the hands that count for a move of this seat's: as a thrower his own, and as the defender
  // the one that a transfer would attack.
  [[nodiscard]] Position position_for(Seat seat) const;
  // What the exact search can take: two players are left, and their rules change no more.
  [[nodiscard]] std::optional<Duel> duel() const;

  // Whether nothing can have been discarded, taken or drawn.
  [[nodiscard]] bool may_be_first_round() const;
  // Makes it the first round, and so the rules of that and of the first lead bind.
  void begin();

  // It is true where none of that player's own cards is hidden.
  [[nodiscard]] View view(Seat seat) const;
  // Learns that the seat holds the card, without the players learning it. Returns false, and changes nothing,
  // if it cannot.
  [[nodiscard]] bool place(Card card, Seat seat);
  // Two cards that are not shown change places. One may be a forgotten discard.
  void exchange(Card first, Card second);
  // The same for many: each card of `from` gives its place to the one at its index in `to`, which has the
  // same cards in another order.
  void rearrange(std::span<const Card> from, std::span<const Card> to);

 private:
  [[nodiscard]] int holders() const;
  [[nodiscard]] std::optional<Seat> next_thrower() const;
  [[nodiscard]] std::optional<Seat> first_attacker() const;
  void end_round();
  // The stand-in for a forgotten face-up card must be a trump.
  void keep_trump_last();
};

// Those of a possible view whose player is to move.
inline std::vector<Move> legal_moves(const View& view) { return GameState(view).legal_moves(); }

}  // namespace faceup::core::durak
