#include "durak/notation/view_text.hpp"

#include "durak/game/opening.hpp"
#include "durak/notation/validity.hpp"
#include "messages/game_rules.hpp"
#include "messages/tables.hpp"
#include "messages/views.hpp"

namespace faceup::core::durak {
namespace {

// The cards that the view puts in two places.
CardSet placed_twice(const View& view) {
  CardSet seen, twice;
  const auto note = [&](CardSet cards) {
    twice |= seen & cards;
    seen |= cards;
  };
  for (const CardSet cards : {view.hand, view.gone, view.table.open()}) note(cards);
  for (Seat seat = 1; seat < view.seats(); ++seat) note(view.seen.at(seat).shown);
  for (const Card card : view.table.covered()) {
    note({card});
    note({view.table.cover_of(card)});
  }
  for (int place = 0; place < view.stock_size; ++place) {
    if (const std::optional<Card> card = view.stock[place]) note({*card});
  }
  return twice;
}

std::string comment_for(const View& view, CardSet cards, CardSet hidden) {
  GameRules rules = view.rules_from_here();
  // The hands tell how many play, unless some are out.
  if (view.players_left() == view.seats()) rules.players = GameRules{}.players;
  return rules_comment(rules, fills_smallest_pack(cards, hidden));
}

}  // namespace

CardSet shown_in_whole_hands(const GameState& state) {
  CardSet cards;
  for (const CardSet hand : state.hands) {
    if ((hand & state.hidden).empty()) cards |= hand & state.shown;
  }
  return cards;
}

std::string to_text(const View& view, const Names& names, CardStyle style) {
  const GameState state(view);
  const bool tells_shown = !names.empty() && !view.unseen().empty();
  return to_text(state, names,
                 {view.unseen(), view.gone, tells_shown ? shown_in_whole_hands(state) : CardSet{}}, style);
}

std::string view_line(const View& view, const Names& names, CardStyle style) {
  return to_text(view, names, style) + comment_for(view, GameState(view).cards() | view.gone, view.unseen());
}

std::string short_view_line(const View& view, const Names& names, CardStyle style) {
  if (!view.knows_all()) return view_line(view, names, style);
  const GameState state(view);
  return to_text(state, names, {}, style) + comment_for(view, state.cards(), {});
}

bool fills_smallest_pack(CardSet cards, CardSet hidden) {
  return cards.size() == kSmallestPack && cards_of_pack(kSmallestPack).contains_all(cards - hidden);
}

std::optional<Message> why_impossible(const View& view) {
  const int pack = view.rules.pack;
  const auto fits = [pack](int size) { return size >= 0 && size <= pack; };
  CardSet placed = view.hand | view.gone | view.table.cards() | view.stock_known;
  for (Seat seat = 1; seat < view.seats(); ++seat) {
    if (!fits(view.stock_size) || !fits(view.seen.at(seat).size)) return msg::size_beyond_pack(pack);
    placed |= view.seen.at(seat).shown;
  }
  if (const CardSet twice = placed_twice(view); !twice.empty()) return msg::placed_twice(shown(twice));
  if (const CardSet strangers = placed - view.rules.cards(); !strangers.empty()) {
    return msg::not_in_pack(shown(strangers), pack);
  }
  for (Seat seat = 0; seat < view.seats(); ++seat) {
    const SeenHand& seen = view.seen.at(seat);
    if (seen.hidden() < 0) return msg::known_beyond_hand(seen.shown.size(), seen.size);
    if (view.at_table() && view.between_rounds() && seen.size == 0 && !view.out.at(seat))
      return msg::hand_of_one_out();
  }
  if (const int hidden = view.hidden_in_hands() + view.hidden_in_stock(); hidden > view.unseen().size()) {
    return msg::more_than_pack(placed.size() + hidden, pack);
  }
  if (view.forgot_face_up() && view.possible_face_ups().empty()) return msg::no_trump_for_face_up();
  if (std::optional<Message> reason = why_impossible(GameState(view).position(), view.rules_in_force()))
    return reason;
  return premises_of(view).empty() ? std::optional(msg::not_lowest_trump()) : std::nullopt;
}

}  // namespace faceup::core::durak
