#include "durak/notation/view_text.hpp"

#include <algorithm>
#include <vector>

#include "durak/notation/print.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/notation/validity.hpp"
#include "durak/notation/written_position.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// Cards in the order written.
struct Pile {
  std::vector<std::optional<Card>> places;
  CardSet known;

  [[nodiscard]] int size() const { return static_cast<int>(places.size()); }
  [[nodiscard]] int unknown() const { return size() - known.size(); }
};

// Removes "?" or "11?", if that begins `text`, and returns how many cards it stands for.
std::optional<std::uint64_t> take_unknown(std::string_view& text) {
  std::string_view rest = text;
  std::string_view token = take_token(rest);
  std::uint64_t count = 1;
  if (is_digits(token) && rest.starts_with('?')) {
    count = parse_whole_number(token).value_or(UINT64_MAX);
    token = take_token(rest);
  }
  if (token != "?") return std::nullopt;
  text = rest;
  return count;
}

// A ? that touches a card, a suit or another ? may be a part of one half-known card.
void refuse_glued_mark(std::string_view start, std::string_view rest, bool after_mark) {
  std::string_view ahead = rest;
  const Sign next = take_sign(ahead);
  const bool suit_follows = after_mark && next.suit && next.rank == kNoRank;
  if (!rest.starts_with('?') && !suit_follows) return;
  start = skip_gaps(start);
  take_word(rest);
  const std::string_view word = taken(start, rest);
  throw InputError(
      (after_mark && !suit_follows ? msg::unknown_one_or_two : msg::unknown_or_half_known)(quote(word)));
}

// Only in an `ordered` pile can a known card explain why the unknown ones are counted in two places.
Pile read_pile(std::string_view text, CardReader& reader, CardSet& seen, bool ordered = false) {
  const std::string_view whole = text;
  Pile pile;
  int marks = 0;
  bool counted = false;
  while (has_token(text)) {
    const std::string_view start = text;
    const bool has_number = is_digits(first_token(text));
    const std::optional<std::uint64_t> unknown = take_unknown(text);
    if (unknown.value_or(1) > kCardCount - pile.places.size()) {
      throw InputError(msg::pile_too_large(quote(whole), kCardCount));
    }
    if (unknown) {
      pile.places.resize(pile.places.size() + *unknown);
      ++marks;
      counted = counted || has_number;
    } else {
      const Card card = reader.take(text, seen);
      pile.places.emplace_back(card);
      pile.known.insert(card);
      if (ordered) marks = 0;
      counted = counted && !ordered;
    }
    refuse_glued_mark(start, text, unknown.has_value());
    if (marks > 1 && counted) throw InputError(msg::unknown_counted_twice(quote(whole)));
  }
  return pile;
}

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

}  // namespace

std::string to_text(const View& view, CardStyle style) {
  return masked_text(GameState(view).position(), view.unseen(), view.gone, style);
}

std::string view_line(const View& view, CardStyle style) {
  const Position position = GameState(view).position();
  return masked_text(position, view.unseen(), view.gone, style) +
         rules_comment(view.rules, fills_smallest_pack(position, view.gone, view.unseen()));
}

std::string short_view_line(const View& view, CardStyle style) {
  if (!view.knows_all()) return view_line(view, style);
  const Position position = GameState(view).position();
  return to_text(position, style) + rules_comment(view.rules, fills_smallest_pack(position, {}, {}));
}

bool fills_smallest_pack(const Position& position, CardSet gone, CardSet hidden) {
  const CardSet cards = position.cards() | gone;
  return cards.size() == kSmallestPack && cards_of_pack(kSmallestPack).contains_all(cards - hidden);
}

std::optional<Message> why_impossible(const View& view) {
  const int pack = view.rules.pack;
  const auto fits = [pack](int size) { return size >= 0 && size <= pack; };
  if (!fits(view.stock_size) || !fits(view.opponent().size)) return msg::size_beyond_pack(pack);
  if (const CardSet twice = placed_twice(view); !twice.empty()) return msg::placed_twice(shown(twice));
  const CardSet placed =
      view.hand | view.opponent().shown | view.gone | view.table.cards() | view.stock_known;
  if (const CardSet strangers = placed - view.rules.cards(); !strangers.empty()) {
    return msg::not_in_pack(shown(strangers), pack);
  }
  if (view.hidden_in_hands() < 0)
    return msg::known_beyond_hand(view.opponent().shown.size(), view.opponent().size);
  if (view.stock_size > 0 && !view.stock[0]) return msg::face_up_unknown();
  if (const int hidden = view.hidden_in_hands() + view.hidden_in_stock(); hidden > view.unseen().size()) {
    return msg::more_than_pack(placed.size() + hidden, pack);
  }
  return why_impossible(GameState(view).position(), view.rules_in_force());
}

View read_masked_position(std::string_view text, const GameRules& rules, CardReader& reader) {
  const WrittenPosition written = split_position(text, reader);
  const auto impossible = [&](const Message& reason) {
    return InputError(msg::impossible_position(quote(text), reason)).written_in(reader.style());
  };
  CardSet seen;
  Scene scene{rules, reader.trump(written.trump), {}, written.taking};
  const Pile attacker = read_pile(written.attacker, reader, seen);
  const Pile defender = read_pile(written.defender, reader, seen);
  if (has_unknown_cards(written.table)) throw impossible(msg::unknown_on_table());
  scene.table = read_table(written.table, reader, seen);
  const Pile stock = read_pile(written.stock, reader, seen, true);
  const Pile gone = read_pile(written.gone, reader, seen);
  if (attacker.unknown() > 0 && defender.unknown() > 0) throw impossible(msg::both_hands_unknown());

  scene.mover = scene.first_asked();
  const Seat viewer = attacker.unknown() > 0 ? 1 : defender.unknown() > 0 ? 0 : scene.mover;
  const Pile &his = viewer == 0 ? attacker : defender, &theirs = viewer == 0 ? defender : attacker;
  View view{scene.scene_from(viewer), his.known, {{{his.size()}, {theirs.size(), theirs.known}}}};
  view.stock_size = stock.size();
  for (int place = 0; place < stock.size(); ++place) {
    if (const std::optional<Card> card = stock.places.rbegin()[place]) view.know_in_stock(place, *card);
  }
  view.gone = gone.known;

  if (const std::optional<Message> reason = why_impossible(view)) throw impossible(*reason);
  const int all = seen.size() + theirs.unknown() + stock.unknown() + gone.unknown();
  if (all > rules.pack) throw impossible(msg::more_than_pack(all, rules.pack));
  return view;
}

}  // namespace faceup::core::durak
