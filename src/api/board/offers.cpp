#include "api/board/offers.hpp"

#include <set>
#include <string>

#include "api/games/replay.hpp"
#include "durak/notation/memory/gaps.hpp"
#include "durak/rules/card_sets.hpp"

namespace faceup::core::api {
namespace {

using durak::Entry, durak::GameState, durak::Move, durak::Role, durak::Seat, durak::Verb;

// The mover's, where a card on the table could be any.
std::vector<Move> moves_beside_guess(const GameState& state, CardSet hidden, CardSet guessed) {
  const CardSet hand = state.hands.at(state.mover), open = state.table.open();
  const CardSet cards = (hand & hidden).empty() ? hand : hand | hidden;
  const bool defends = state.mover == state.defender;
  const Role role = state.role_of(state.mover);
  std::vector<Move> moves;
  for (const Card card : cards) {
    const bool of_rank =
        !defends || (open - guessed).whole_ranks().contains(card) || (open - guessed).empty();
    if (of_rank && state.room_for(role) > 0)
      moves.push_back({defends ? Verb::kTransfer : Verb::kThrow, {card}});
    for (const Card target : defends ? open : CardSet{}) {
      if (guessed.contains(target) || durak::covers_of(target, durak::trumps_of(state.trump)).contains(card))
        moves.push_back({Verb::kCover, {card}, target});
    }
  }
  if (defends) moves.push_back({Verb::kTake});
  return moves;
}

Entry with_target_marked(Seat seat, Move move, CardSet guessed) {
  if (move.verb != Verb::kCover || !guessed.contains(move.target)) return {seat, {move}};
  // The cover may be the very card that was guessed.
  move.target = (durak::kAnyCard - move.cards).lowest();
  return {.seat = seat, .steps = {move}, .guessed = {move.target}};
}

void add_offers(std::vector<BoardMove>& offers, GameState state, Seat seat, CardSet hidden, CardSet guessed) {
  const bool asked = seat == state.mover;
  state.mover = seat;
  const bool table_is_sure = (state.table.cards() & guessed).empty();
  std::set<std::string> texts;
  const auto offer = [&](const Entry& entry) {
    if (texts.insert(to_text(entry)).second) offers.push_back({entry});
  };
  for (const Move& move :
       table_is_sure ? possible_moves(state, hidden) : moves_beside_guess(state, hidden, guessed)) {
    if (move.verb == Verb::kDone || (!asked && move.verb != Verb::kThrow)) continue;
    Entry entry = with_target_marked(seat, move, guessed);
    offer(entry);
    if (move.cards.size() != 1 || !hidden.contains_all(move.cards)) continue;
    entry.guessed |= move.cards;
    offer(entry);
  }
}

}  // namespace

std::vector<BoardMove> moves_on_offer(const GameState& state, CardSet hidden, CardSet guessed,
                                      bool hides_cards) {
  std::vector<BoardMove> offers;
  if (!hides_cards) {
    for (const Move& move : state.legal_moves()) offers.push_back({{state.mover, {move}}});
    return offers;
  }
  add_offers(offers, state, state.mover, hidden, guessed);
  if (state.asks_throwers()) offers.push_back(ending_of_round(state));
  for (Seat seat = 0; seat < state.seats() && !state.between_rounds(); ++seat) {
    if (seat != state.mover && state.may_throw(seat)) add_offers(offers, state, seat, hidden, guessed);
  }
  return offers;
}

std::vector<BoardMove> draws_on_offer(Seat seat, CardSet hidden) {
  std::vector<BoardMove> offers;
  for (const Card card : hidden) offers.push_back({Entry{seat, {}, {card}}});
  offers.push_back({Entry{seat}});
  return offers;
}

}  // namespace faceup::core::api
