#include "durak/notation/replay.hpp"

#include <algorithm>
#include <utility>

#include "cards/print.hpp"
#include "durak/game/opening.hpp"
#include "durak/notation/validity.hpp"
#include "durak/rules/card_sets.hpp"
#include "messages/game_rules.hpp"
#include "messages/legality.hpp"
#include "messages/notation.hpp"
#include "messages/tables.hpp"
#include "messages/views.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {

namespace {

BySeat<bool> seats_in(const Scene& scene) {
  BySeat<bool> seats{};
  for (Seat seat = 0; seat < scene.seats(); ++seat) seats.at(seat) = !scene.out.at(seat);
  return seats;
}

}  // namespace

std::optional<Message> why_not_for_him(const GameState& state, const Turn& turn, const Names& names) {
  const auto& [seat, move] = turn;
  if (names.empty() || state.scores()) return std::nullopt;
  if (state.out.at(seat)) return msg::player_is_out(names[seat]);
  const bool defends = seat == state.defender;
  if (state.between_rounds()) {
    return seat == state.attacker ? std::nullopt
                                  : std::optional(msg::only_attacker_leads(names[state.attacker]));
  }
  if (role_of(move.verb) == Role::kDefender) {
    return defends ? std::nullopt : std::optional(msg::only_defender_may(names[state.defender]));
  }
  if (defends) return msg::defender_may_not(names[seat]);
  if (state.may_throw(seat)) return std::nullopt;
  return msg::only_neighbours_throw(names[state.attacker], names[state.after(state.defender)]);
}

// Every move sets one hand against one other, as between two players.
std::optional<Message> why_illegal(const GameState& state, const Turn& turn) {
  if (state.scores()) return msg::game_over();
  return why_illegal(state.position_for(turn.seat), state.rules_in_force(), turn.move);
}

std::vector<Turn> last_passes(GameState state) {
  std::vector<Turn> passes;
  do {
    state.play(passes.emplace_back(Turn{state.mover, Move{Verb::kDone}}));
  } while (!state.between_rounds());
  return passes;
}

CardSet Entry::cards() const {
  CardSet all = drawn;
  for (const Move& step : steps) all |= step.cards;
  return all;
}

CardSet Entry::targets() const {
  CardSet all;
  for (const Move& step : steps) {
    if (step.verb == Verb::kCover) all.insert(step.target);
  }
  return all;
}

std::vector<Turn> Entry::turns(const GameState& state) const {
  if (after_passes) return last_passes(state);
  std::vector<Turn> all;
  all.reserve(steps.size());
  for (const Move& step : steps) all.push_back({seat, step});
  return all;
}

Replay::Replay(const GameState& start, Names names) : Replay(start, std::move(names), seats_in(start)) {}

Replay::Replay(const GameState& start, Names names, const BySeat<bool>& followed)
    : state_(start),
      names_(std::move(names)),
      followed_(followed),
      follows_all_(followed == seats_in(start)) {}

Replay Replay::from_memory() const {
  Replay replay = *this;
  replay.from_memory_ = true;
  for (Seat seat = 0; seat < state_.seats(); ++seat)
    replay.unnamed_.at(seat) = (state_.hands.at(seat) & state_.hidden).size();
  return replay;
}

std::optional<Seat> Replay::recorder() const {
  if (std::count(followed_.begin(), followed_.end(), true) != 1) return std::nullopt;
  return static_cast<Seat>(std::find(followed_.begin(), followed_.end(), true) - followed_.begin());
}

CardSet Replay::hidden() const {
  for (Seat seat = 0; seat < state_.seats() && !state_.hidden.empty() && to_draw() == 0; ++seat) {
    if (knows_hand_of(seat) && state_.view(seat).knows_all()) return {};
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

std::optional<GameState> Replay::next_choice() const {
  if (state_.scores() || to_draw() > 0) return std::nullopt;
  GameState state = state_;
  if (shows_hand_of(state.mover)) return state;
  for (Seat seat = state.after(state.mover); state.asks_throwers() && seat != state.attacker;
       seat = state.after(seat)) {
    if (!shows_hand_of(seat) || !state.may_throw(seat) || state.passed.at(seat)) continue;
    state.ask(seat);
    return state;
  }
  return hidden().empty() ? std::optional(state) : std::nullopt;
}

GameState Replay::at_choice() const {
  if (const std::optional<GameState> state = next_choice()) return *state;
  if (state_.scores()) throw InputError(msg::record_finished());
  if (to_draw() > 0) throw InputError(msg::record_ends_before_draw(to_draw()));
  throw InputError(names_.empty() ? msg::hidden_hand_to_move()
                                  : msg::hidden_hand_of_to_move(names_[state_.mover]));
}

bool Replay::contradicts_lead(const GameState& state) const {
  if (!state.leader || shows_every_card()) return false;
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    // Which of the cards that were left out had been dealt is not known here.
    const bool known =
        shows_hand_of(seat) && (state.hands.at(seat) & state.hidden).empty() && !left_out_cards_;
    if (known && premises_of(state.view(seat)).empty()) return true;
  }
  return false;
}

// Why the player cannot hold or draw a card that the record has placed, or that is not in the pack.
Message Replay::why_elsewhere(Card card, Seat seat) const {
  if (!state_.rules.cards().contains(card)) return msg::not_in_pack(shown(card), state_.rules.pack);
  if (state_.table.cards().contains(card)) return msg::card_on_table(shown(card));
  if (state_.hidden.contains(card))
    return msg::card_is_face_up(shown(card));  // nothing else bars a hidden one
  if (state_.stock.cards().contains(card)) return msg::card_in_stock(shown(card));
  const std::optional<Seat> holder = state_.holder_of(card);
  if (!holder) return msg::card_discarded(shown(card));
  if (holder != seat && !names_.empty()) return msg::card_in_hand_of(shown(card), names_[*holder]);
  return (holder == seat ? msg::card_held_already : msg::card_in_other_hand)(shown(card));
}

// Why the move cannot be played, given that its player cannot hold `card`.
Message Replay::why_not_his(Card card, const Turn& turn) const {
  const auto& [seat, step] = turn;
  const Message role = seat == state_.defender ? msg::the_defender() : msg::the_attacker();
  const Argument holder = names_.empty() ? Argument(role) : Argument(names_[seat]);
  const CardSet hand = state_.hands.at(seat);
  if (state_.scores()) return msg::game_over();
  if (!state_.table.cards().contains(card)) {
    // Whose turn it is comes before who holds what, so the move is tried as if he had its cards.
    GameState supposed = state_;
    supposed.hands.at(seat) |= step.cards;
    if (const std::optional<Message> reason = why_illegal(supposed, turn)) return *reason;
  }
  // Where every card lies open, the hand says more than the card's place.
  const bool all_open = follows_all_ && state_.shown.contains_all(state_.cards());
  const CardSet known = hand - state_.hidden;
  const bool face_up =
      known != hand && !state_.stock.empty() && (state_.hidden & trumps_of(state_.trump)) == CardSet{card};
  // An app may hand the refusal to the player. He must not learn where a hidden card lies, nor what he would
  // draw if his move ended the round.
  const bool is_public = state_.shown.contains(card) || !state_.rules.cards().contains(card);
  if (!all_open && known == hand && !recorder()) {
    if (step.cards.size() > 1) return msg::does_not_hold_all(holder, shown(step.cards));
    if (!is_public) return msg::does_not_hold(holder, shown(card));
  }
  if (!all_open && (face_up || !state_.hidden.contains(card)))
    return msg::cannot_hold(holder, why_elsewhere(card, seat));
  if (known != hand) return msg::too_few_unknown(holder, (hand - known).size());
  const CardSet missing = step.cards - hand;
  return hand.empty() ? msg::not_in_empty_hand(holder, shown(missing))
                      : msg::not_in_hand(holder, shown(missing), shown(hand));
}

void Replay::play(const Turn& turn, std::string_view text) {
  const auto illegal = [&](const Message& reason) {
    return InputError(names_.empty() ? msg::illegal_move(quote(content(text)), reason)
                                     : msg::illegal_move_of(quote(content(text)), names_[turn.seat], reason));
  };
  left_out_cards_ = left_out_cards_ || to_draw() > 0;
  if (to_draw() > 0 && !from_memory_)
    throw draw_error(drawer(),
                     msg::draw_missing(quote(content(text)), names_.empty() ? to_draw() : to_draw(drawer())));
  if (const std::optional<Message> reason = why_not_for_him(state_, turn, names_)) throw illegal(*reason);
  GameState next = state_;
  for (const Card card : turn.move.cards) {
    if (!next.place(card, turn.seat)) throw illegal(why_not_his(card, turn));
  }
  if (const std::optional<Message> reason = why_illegal(next, turn)) throw illegal(*reason);
  const CardSet stock = next.stock.cards();
  attacker_ = next.attacker;
  defender_ = next.defender;
  next.play(turn);
  if (!(turn.move.cards & state_.hidden & trumps_of(next.trump)).empty() && contradicts_lead(next))
    throw illegal(msg::not_lowest_trump());
  const bool forgotten = next.trump && !stock.empty() && next.hidden.contains(state_.stock.last());
  owes_trump_ = forgotten && next.stock.empty() ? next.holder_of(state_.stock.last()) : std::nullopt;
  state_ = next;
  seen_drawn_ = stock - state_.stock.cards() - state_.hidden;
  for (Seat seat = 0; seat < state_.seats(); ++seat) {
    unnamed_.at(seat) = (state_.hands.at(seat) & stock & state_.hidden).size();
  }
}

InputError Replay::draw_error(Seat seat, const Message& fault) const {
  return InputError(names_.empty() ? fault : msg::draw_of(names_[seat], fault));
}

void Replay::name_drawn(CardSet cards, Seat seat, std::string_view text) {
  const CardSet news = cards - (seen_drawn_ & state_.hands.at(seat));
  int& unnamed = unnamed_.at(seat);
  if (shows_every_card() && !news.empty()) throw draw_error(seat, msg::not_drawn(quote(text), shown(news)));
  if (news.size() > unnamed) {
    throw draw_error(
        seat, unnamed == 0 ? msg::draw_not_due(quote(text)) : msg::draw_too_large(quote(text), unnamed));
  }
  GameState next = state_;
  for (const Card card : news) {
    if (!state_.hidden.contains(card) || !next.place(card, seat)) {
      throw draw_error(seat, msg::draw_impossible(quote(text), why_elsewhere(card, seat)));
    }
  }
  const bool owed = owes_trump_ == seat && (news & trumps_of(state_.trump)).empty();
  if (owed && news.size() == unnamed && !news.empty())
    throw draw_error(seat, msg::draw_impossible(quote(text), msg::draw_lacks_trump()));
  if (contradicts_lead(next))
    throw draw_error(seat, msg::draw_impossible(quote(text), msg::not_lowest_trump()));
  if (!owed && owes_trump_ == seat) owes_trump_.reset();
  state_ = next;
  unnamed -= news.size();
  seen_drawn_ -= cards;
}

void Replay::apply(const Entry& entry) {
  for (const Turn& turn : entry.turns(state_)) play(turn, {});
  if (!entry.is_move()) name_drawn(entry.drawn, entry.seat, {});
}

}  // namespace faceup::core::durak
