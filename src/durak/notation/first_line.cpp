#include "durak/notation/first_line.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "durak/notation/view_text.hpp"
#include "durak/notation/written_position.hpp"
#include "messages/notation.hpp"
#include "messages/tables.hpp"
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
  std::vector<Rank> suitless;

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
Pile read_pile(std::string_view text, CardReader& reader, CardSet& seen, bool ordered = false,
               bool from_memory = false) {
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
    } else if (const std::optional<Rank> rank = from_memory ? take_bare_rank(text) : std::nullopt) {
      pile.places.emplace_back();
      pile.suitless.push_back(*rank);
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

// The sections of a line, as cards.
class Parts {
 public:
  Parts(std::string_view text, CardReader& reader, bool from_memory)
      : text_(text), reader_(reader), written_(split_position(text, reader)) {
    trump_ = reader.trump(written_.trump);
    for (Seat seat = 0; seat < written_.hand_count; ++seat)
      hands_.at(seat) = read_pile(written_.hands.at(seat), reader, known_, false, from_memory);
    if (from_memory) find_half_remembered();
    const CardSet held = known_;
    if (has_unknown_cards(written_.table)) refuse(msg::unknown_on_table());
    table_ = read_table(written_.table, reader, known_);
    stock_ = read_pile(written_.stock, reader, known_, true);
    if (stock_.known.size() == 1 && stock_.places.front() && !stock_.places.back() &&
        stock_.known.lowest().suit() == trump_) {
      throw InputError(msg::stock_upside_down(quote(written_.stock)));
    }
    gone_ = read_pile(written_.gone, reader, known_);
    shown_ = read_shown(written_.shown, reader, held);
  }

  [[nodiscard]] bool is_half_remembered() const { return half_remembered_.has_value(); }

  [[nodiscard]] FirstLine first_line(const RuleChoice& choice, Audience audience) const {
    const GameRules rules = rules_of(choice);
    const Scene scene = scene_of(rules);
    const Seat writer = writer_of(scene);
    const View all = view_of(scene, writer);
    View checked = all;
    if (half_remembered_) {
      // Any cards will do for those of his own that he has forgotten, if the pack has enough.
      check_count(all);
      checked.hand = GameState(all).hands[0];
    }
    check(checked);
    check_count(all);

    GameState state = GameState(all).from_seat(all.attacker);
    state.shown = seen_by_all(state);
    if (!hides_cards()) state.shown |= std::exchange(state.hidden, {});
    const bool begins = state.may_be_first_round();
    if (begins && !half_remembered_) {
      GameState open = state;
      open.shown |= known_;
      open.begin();
      check(open.view(writer));
    }
    state.shown |= also_seen(state, writer, audience);
    if (begins) state.begin();

    FirstLine line{state, names_of(rules), {}, writer, gone_.known, hands_.at(writer).suitless};
    for (Seat seat = 0; seat < written_.hand_count; ++seat) line.whole.at(seat) = is_whole(seat);
    return line;
  }

 private:
  [[noreturn]] void refuse(const Message& reason) const {
    throw InputError(msg::impossible_position(quote(text_), reason)).written_in(reader_.style());
  }
  void check(const View& view) const {
    if (const std::optional<Message> reason = why_impossible(view)) refuse(*reason);
  }
  void check_count(const View& view) const {
    if (const int count = view.cards_in_play() + gone_.size(); count > view.rules.pack)
      refuse(msg::more_than_pack(count, view.rules.pack));
  }
  [[nodiscard]] bool is_whole(Seat seat) const {
    return hands_.at(seat).unknown() == 0 || seat == half_remembered_;
  }

  // Only where no hand is whole, and just one is mostly known.
  void find_half_remembered() {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < written_.hand_count; ++seat) {
      const Pile& hand = hands_.at(seat);
      if (hand.known.size() >= hand.unknown() || !hand.suitless.empty()) seats.push_back(seat);
    }
    if (seats.size() == 1 && !is_whole(seats.front())) half_remembered_ = seats.front();
  }

  [[nodiscard]] bool hides_cards() const {
    return stock_.unknown() > 0 ||
           std::any_of(hands_.begin(), hands_.end(), [](const Pile& hand) { return hand.unknown() > 0; });
  }

  [[nodiscard]] GameRules rules_of(const RuleChoice& choice) const {
    GameRules rules = game_rules_of(choice);
    const int hands = written_.hand_count;
    if (!hides_cards()) rules.pack = pack_of(known_, choice);
    if (!choice.has("players")) rules.players = hands;
    if (hands > rules.players) refuse(msg::hands_beyond_players(hands, rules.players));
    if (hands < rules.players && stock_.size() > 0) refuse(msg::out_with_stock(hands, rules.players));
    if (rules.players > 2) check_dealable(rules);
    return rules;
  }

  [[nodiscard]] Names names_of(const GameRules& rules) const {
    Names names = written_.names;
    if (names.empty()) return Names::numbered(rules.players);
    for (Seat seat = written_.hand_count; seat < rules.players; ++seat) names.add_absent();
    return names;
  }

  [[nodiscard]] Scene scene_of(const GameRules& rules) const {
    Scene scene{rules, trump_, table_, written_.taking};
    for (Seat seat = written_.hand_count; seat < scene.seats(); ++seat) scene.out.at(seat) = true;
    scene.mover = scene.first_asked();
    const bool named = !written_.turn.empty();
    const std::optional<Seat> asked = named ? written_.names.seat_of(written_.turn) : only_whole_hand();
    if (asked && scene.asks_throwers() && scene.may_throw(*asked)) scene.ask(*asked);
    if (named && asked != scene.mover) refuse(msg::turn_not_his(written_.turn));
    return scene;
  }

  // An empty hand counts only if no other is whole.
  [[nodiscard]] std::optional<Seat> only_whole_hand() const {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < written_.hand_count; ++seat) {
      if (is_whole(seat)) seats.push_back(seat);
    }
    if (seats.size() > 1) std::erase_if(seats, [this](Seat seat) { return hands_.at(seat).size() == 0; });
    return seats.size() == 1 ? std::optional(seats.front()) : std::nullopt;
  }

  [[nodiscard]] Seat writer_of(const Scene& scene) const {
    if (is_whole(scene.mover)) return scene.mover;
    for (Seat seat = 0; seat < written_.hand_count; ++seat) {
      if (is_whole(seat)) return seat;
    }
    refuse(written_.hand_count == 2 ? msg::both_hands_unknown() : msg::all_hands_unknown());
  }

  // With every card that the line gives.
  [[nodiscard]] View view_of(const Scene& scene, Seat writer) const {
    View view{scene.scene_from(writer), hands_.at(writer).known};
    for (Seat seat = 0; seat < scene.seats(); ++seat) {
      view.seen.at(scene.counted_from(writer, seat)) = {hands_.at(seat).size(), hands_.at(seat).known};
    }
    view.stock_size = stock_.size();
    for (int place = 0; place < stock_.size(); ++place) {
      if (const std::optional<Card> card = stock_.places.rbegin()[place]) view.know_in_stock(place, *card);
    }
    view.gone = gone_.known;
    return view;
  }

  [[nodiscard]] CardSet seen_by_all(const GameState& state) const {
    CardSet cards = table_.cards() | gone_.known | shown_;
    for (Seat seat = 0; seat < written_.hand_count; ++seat)
      cards |= is_whole(seat) ? CardSet{} : hands_.at(seat).known;
    return state.stock.empty() ? cards : cards | (CardSet{state.stock.last()} - state.hidden);
  }

  [[nodiscard]] CardSet also_seen(const GameState& state, Seat writer, Audience audience) const {
    if (audience == Audience::kWriter) return hides_cards() ? known_ - state.hands.at(writer) : known_;
    return !state.at_table() && stock_.size() <= 1 && is_whole(0) && is_whole(1) ? known_ : CardSet{};
  }

  std::string_view text_;
  CardReader& reader_;
  WrittenPosition written_;
  CardSet known_, shown_;
  Trump trump_;
  BySeat<Pile> hands_;
  Table table_;
  Pile stock_, gone_;
  std::optional<Seat> half_remembered_;
};

}  // namespace

FirstLine read_first_line(std::string_view text, const RuleChoice& choice, CardReader& reader,
                          Audience audience) {
  if (audience == Audience::kMemory) {
    if (const Parts parts(text, reader, true); parts.is_half_remembered())
      return parts.first_line(choice, audience);
  }
  return Parts(text, reader, false).first_line(choice, audience);
}

}  // namespace faceup::core::durak
