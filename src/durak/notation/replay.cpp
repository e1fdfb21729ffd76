#include "durak/notation/replay.hpp"

#include "cards/print.hpp"
#include "durak/notation/validity.hpp"
#include "messages/legality.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

CardSet hand_of(const Layout& layout, Role player) {
  return layout.position().hand(layout.seated().renamed(player));
}

}  // namespace

CardSet Replay::hidden() const {
  const auto tells_all = [this](Role player) { return shows_hand_of(player) && view(player).knows_all(); };
  if (witness_.hidden().empty() || to_draw() > 0) return witness_.hidden();
  return tells_all(Role::kAttacker) || tells_all(Role::kDefender) ? CardSet{} : witness_.hidden();
}

std::optional<Role> Replay::seen_to_draw(Card card) const {
  if (!seen_drawn_.contains(card)) return std::nullopt;
  return hand_of(layout(), Role::kAttacker).contains(card) ? Role::kAttacker : Role::kDefender;
}

View Replay::view_to_move() const {
  if (layout().outcome()) throw InputError(msg::record_finished());
  if (to_draw() > 0) throw InputError(msg::record_ends_before_draw(to_draw()));
  const Role player = layout().to_move();
  if (!shows_hand_of(player) && !hidden().empty()) throw InputError(msg::hidden_hand_to_move());
  return view(player);
}

// Why the player cannot hold or draw a card that the record has placed, or that is not in the pack.
Message Replay::why_elsewhere(Card card, Role player) const {
  const Position& position = layout().position();
  const GameRules& rules = layout().rules();
  if (!rules.cards().contains(card)) return msg::not_in_pack(shown(card), rules.pack);
  if (position.table.cards().contains(card)) return msg::card_on_table(shown(card));
  if (position.stock.cards().contains(card)) return msg::card_in_stock(shown(card));
  if (hand_of(layout(), player).contains(card)) return msg::card_held_already(shown(card));
  if (hand_of(layout(), other(player)).contains(card)) return msg::card_in_other_hand(shown(card));
  return msg::card_discarded(shown(card));
}

// Why `step` cannot be played, given that its player cannot hold `card`.
Message Replay::why_not_his(Card card, const Move& step) const {
  const Role role = role_of(step.verb);
  const Message holder = role == Role::kAttacker ? msg::the_attacker() : msg::the_defender();
  Position position = layout().position();
  const CardSet hand = position.hand(role);
  if (layout().outcome()) return msg::game_over();
  if (!position.table.cards().contains(card)) {
    // Whose turn it is comes before who holds what, so the move is tried as if he had its cards.
    (role == Role::kAttacker ? position.attacker : position.defender) |= step.cards;
    if (const std::optional<Message> reason = why_illegal(position, layout().rules_in_force(), step)) {
      return *reason;
    }
  }
  // Where every card lies open, the hand says more than the card's place.
  const bool all_open = !recorder_ && layout().shown().contains_all(layout().position().cards());
  if (!all_open && !witness_.hidden().contains(card)) {
    return msg::cannot_hold(holder, why_elsewhere(card, layout().seated().renamed(role)));
  }
  const CardSet known = hand - witness_.hidden();
  if (known != hand) return msg::too_few_unknown(holder, (hand - known).size());
  const CardSet missing = step.cards - hand;
  return hand.empty() ? msg::not_in_empty_hand(holder, shown(missing))
                      : msg::not_in_hand(holder, shown(missing), shown(hand));
}

void Replay::play(const Move& step, std::string_view text) {
  const auto illegal = [&](const Message& reason) {
    return InputError(msg::illegal_move(quote(content(text)), reason));
  };
  if (to_draw() > 0) throw InputError(msg::draw_missing(quote(content(text)), to_draw()));
  const Role player = layout().seated().player_of(step.verb);
  const Rules rules = layout().rules_in_force();
  Witness next = witness_;
  for (const Card card : step.cards) {
    if (!next.place(card, player)) throw illegal(why_not_his(card, step));
  }
  if (const std::optional<Message> reason = why_illegal(next.layout().position(), rules, step)) {
    throw illegal(*reason);
  }
  const CardSet stock = next.layout().position().stock.cards();
  next.play(step);
  witness_ = next;
  first_drawer_ = player;
  seen_drawn_ = stock - layout().position().stock.cards() - witness_.hidden();
  for (const Role each : {Role::kAttacker, Role::kDefender}) {
    unnamed_.at(static_cast<std::size_t>(each)) =
        (hand_of(layout(), each) & stock & witness_.hidden()).size();
  }
}

void Replay::name_drawn(CardSet cards, Role player, std::string_view text) {
  const CardSet news = cards - (seen_drawn_ & hand_of(layout(), player));
  if (shows_every_card() && !news.empty()) throw InputError(msg::not_drawn(quote(text), shown(news)));
  if (news.size() > unnamed(player)) {
    throw InputError(unnamed(player) == 0 ? msg::draw_not_due(quote(text))
                                          : msg::draw_too_large(quote(text), unnamed(player)));
  }
  Witness next = witness_;
  for (const Card card : news) {
    if (!witness_.hidden().contains(card) || !next.place(card, player)) {
      throw InputError(msg::draw_impossible(quote(text), why_elsewhere(card, player)));
    }
  }
  witness_ = next;
  unnamed_.at(static_cast<std::size_t>(player)) -= news.size();
  seen_drawn_ -= cards;
}

void Replay::apply(const Entry& entry) {
  for (const Move& step : entry.move.steps) play(step, {});
  if (!entry.is_move()) name_drawn(entry.drawn, entry.drawer, {});
}

}  // namespace faceup::core::durak
