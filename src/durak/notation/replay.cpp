#include "durak/notation/replay.hpp"

#include <algorithm>

#include "cards/print.hpp"
#include "durak/notation/validity.hpp"
#include "messages/legality.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {

// Every move sets one hand against one other, as between two players.
std::optional<Message> why_illegal(const GameState& state, const Turn& turn) {
  if (state.scores()) return msg::game_over();
  Position position = state.position();
  if (turn.seat != state.defender) position.attacker = state.hands.at(turn.seat);
  if (turn.move.verb == Verb::kTransfer) position.attacker = state.hands.at(state.after(state.defender));
  return why_illegal(position, state.rules_in_force(), turn.move);
}

CardSet Replay::hidden() const {
  for (Seat seat = 0; seat < state_.seats() && !state_.hidden.empty() && to_draw() == 0; ++seat) {
    if (shows_hand_of(seat) && state_.view(seat).knows_all()) return {};
  }
  return state_.hidden;
}

int Replay::to_draw() const {
  int count = 0;
  for (Seat seat = 0; seat < state_.seats(); ++seat) count += to_draw(seat);
  return count;
}

std::vector<Seat> Replay::drawers() const {
  std::vector<Seat> seats(state_.seats());
  for (int place = 0; place < state_.seats(); ++place) seats[place] = (attacker_ + place) % state_.seats();
  std::stable_partition(seats.begin(), seats.end(), [this](Seat seat) { return seat != defender_; });
  return seats;
}

Seat Replay::drawer() const {
  for (const Seat seat : drawers()) {
    if (to_draw(seat) > 0) return seat;
  }
  return defender_;
}

std::optional<Seat> Replay::seen_to_draw(Card card) const {
  return seen_drawn_.contains(card) ? state_.holder_of(card) : std::nullopt;
}

View Replay::view_to_move() const {
  if (state_.scores()) throw InputError(msg::record_finished());
  if (to_draw() > 0) throw InputError(msg::record_ends_before_draw(to_draw()));
  if (!shows_hand_of(state_.mover) && !hidden().empty()) throw InputError(msg::hidden_hand_to_move());
  return state_.view(state_.mover);
}

// Why the player cannot hold or draw a card that the record has placed, or that is not in the pack.
Message Replay::why_elsewhere(Card card, Seat seat) const {
  if (!state_.rules.cards().contains(card)) return msg::not_in_pack(shown(card), state_.rules.pack);
  if (state_.table.cards().contains(card)) return msg::card_on_table(shown(card));
  if (state_.stock.cards().contains(card)) return msg::card_in_stock(shown(card));
  const std::optional<Seat> holder = state_.holder_of(card);
  if (!holder) return msg::card_discarded(shown(card));
  return (holder == seat ? msg::card_held_already : msg::card_in_other_hand)(shown(card));
}

// Why the move cannot be played, given that its player cannot hold `card`.
Message Replay::why_not_his(Card card, const Turn& turn) const {
  const auto& [seat, step] = turn;
  const Message holder = seat == state_.defender ? msg::the_defender() : msg::the_attacker();
  const CardSet hand = state_.hands.at(seat);
  if (state_.scores()) return msg::game_over();
  if (!state_.table.cards().contains(card)) {
    // Whose turn it is comes before who holds what, so the move is tried as if he had its cards.
    GameState supposed = state_;
    supposed.hands.at(seat) |= step.cards;
    if (const std::optional<Message> reason = why_illegal(supposed, turn)) return *reason;
  }
  // Where every card lies open, the hand says more than the card's place.
  const bool all_open = !recorder_ && state_.shown.contains_all(state_.cards());
  if (!all_open && !state_.hidden.contains(card)) return msg::cannot_hold(holder, why_elsewhere(card, seat));
  const CardSet known = hand - state_.hidden;
  if (known != hand) return msg::too_few_unknown(holder, (hand - known).size());
  const CardSet missing = step.cards - hand;
  return hand.empty() ? msg::not_in_empty_hand(holder, shown(missing))
                      : msg::not_in_hand(holder, shown(missing), shown(hand));
}

void Replay::play(const Turn& turn, std::string_view text) {
  const auto illegal = [&](const Message& reason) {
    return InputError(msg::illegal_move(quote(content(text)), reason));
  };
  if (to_draw() > 0) throw InputError(msg::draw_missing(quote(content(text)), to_draw()));
  GameState next = state_;
  for (const Card card : turn.move.cards) {
    if (!next.place(card, turn.seat)) throw illegal(why_not_his(card, turn));
  }
  if (const std::optional<Message> reason = why_illegal(next, turn)) throw illegal(*reason);
  const CardSet stock = next.stock.cards();
  attacker_ = next.attacker;
  defender_ = next.defender;
  next.play(turn);
  state_ = next;
  seen_drawn_ = stock - state_.stock.cards() - state_.hidden;
  for (Seat seat = 0; seat < state_.seats(); ++seat) {
    unnamed_.at(seat) = (state_.hands.at(seat) & stock & state_.hidden).size();
  }
}

void Replay::name_drawn(CardSet cards, Seat seat, std::string_view text) {
  const CardSet news = cards - (seen_drawn_ & state_.hands.at(seat));
  int& unnamed = unnamed_.at(seat);
  if (shows_every_card() && !news.empty()) throw InputError(msg::not_drawn(quote(text), shown(news)));
  if (news.size() > unnamed) {
    throw InputError(unnamed == 0 ? msg::draw_not_due(quote(text))
                                  : msg::draw_too_large(quote(text), unnamed));
  }
  GameState next = state_;
  for (const Card card : news) {
    if (!state_.hidden.contains(card) || !next.place(card, seat)) {
      throw InputError(msg::draw_impossible(quote(text), why_elsewhere(card, seat)));
    }
  }
  state_ = next;
  unnamed -= news.size();
  seen_drawn_ -= cards;
}

void Replay::apply(const Entry& entry) {
  for (const Move& step : entry.steps) play({entry.seat, step}, {});
  if (!entry.is_move()) name_drawn(entry.drawn, entry.seat, {});
}

}  // namespace faceup::core::durak
