#include "durak/notation/move_reader.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "durak/notation/read.hpp"
#include "messages/legality.hpp"
#include "messages/memory.hpp"
#include "messages/notation.hpp"
#include "messages/tables.hpp"
#include "messages/views.hpp"
#include "text/quote.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {

void MoveReader::add_line(const WrittenGame::Line& line) {
  for (std::string_view text = line.text; has_token(text);)
    add_move(take_move(text, reader_, now_.names()), line);
}

void MoveReader::add_move(WrittenMove move, const WrittenGame::Line& line) {
  in_turn_ = line.in_turn;
  if (resigned_ || (move.resigns && now_.state().scores()))
    throw InputError(msg::illegal_move(quote(move.text), msg::game_over()));
  if (move.resigns) return resign(move);
  if (names_drawn_cards(move)) move.verb.reset();
  const bool begun =
      draw_line_ != 0 && !entries_.empty() && !entries_.back().is_move() && !now_.is_from_memory();
  if (const int left = begun ? now_.to_draw(entries_.back().seat) : 0; move.verb && left > 0) {
    throw now_.draw_error(entries_.back().seat, msg::draw_too_small(quote(draw_text_), left))
        .at_line(draw_line_);
  }
  const std::size_t first = entries_.size();
  move.bare ? add_bare(move) : add(move);
  for (Entry& entry : std::span(entries_).subspan(first)) {
    entry.line = line.number;
    entry.written = written_;
  }
  ++written_;
  draw_line_ = move.verb ? 0 : line.number;
  draw_text_ = move.text;
}

// Like any move, it is the mover's unless it has a name.
void MoveReader::resign(const WrittenMove& move) {
  static const Vocabulary kSides{"i you я ты вы mən siz", "opponent he she faceup он||а соперник rəqib"};
  const GameState& state = now_.state();
  std::optional<Seat> seat = move.label.empty() ? state.mover : named_player(move);
  if (!seat) seat = player_labelled(labels_, move.label);
  const std::optional<NamedPlayer> named = player_named(move.label);
  if (!seat && named && named->place < state.seats())
    seat = named->by_order ? named->place : named->place == 0 ? state.attacker : state.defender;
  const std::optional<Seat> own = now_.recorder() ? now_.recorder() : person_;
  const std::optional<int> side = kSides.find(move.label);
  if (!seat && own && side && (side == 0 || state.two_left())) seat = *side == 0 ? *own : state.after(*own);
  if (!seat) throw InputError(msg::resigner_unclear(quote(move.label)));
  if (state.out.at(*seat))
    throw InputError(msg::illegal_move(quote(move.text), msg::player_is_out(now_.names()[*seat])));
  resigned_ = seat;
}

std::optional<Seat> MoveReader::named_player(const WrittenMove& move) const {
  const Names& names = now_.names();
  return names.empty() || move.label.empty() ? std::nullopt : std::optional(names.seat_of(move.label));
}

// Of a move without a name. Only a throw can be anybody's.
Seat MoveReader::player_of(const Move& step, std::string_view text) const {
  const GameState& state = now_.state();
  const Seat in_turn =
      state.between_rounds() && state.at_table() ? state.attacker : state.player_of(step.verb);
  if (step.verb != Verb::kThrow || state.two_left() || state.between_rounds() || in_turn_) return in_turn;
  std::vector<Seat> holders;
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    const CardSet hand = state.hands.at(seat), unknown = step.cards & state.hidden;
    const bool fits =
        hand.contains_all(step.cards - unknown) && unknown.size() <= (hand & state.hidden).size();
    // Where the card is known, its holder's rights make the better reason.
    if (fits && (unknown.empty() || state.may_throw(seat))) holders.push_back(seat);
  }
  if (holders.size() < 2) return holders.empty() ? in_turn : holders.front();
  std::vector<Argument> names;
  names.reserve(holders.size());
  for (const Seat seat : holders) names.emplace_back(now_.names()[seat]);
  throw InputError(msg::thrower_unclear(quote(text), joined(std::move(names), ", ")));
}

// A verb that serves for both is a lead wherever a lead is possible.
bool MoveReader::begins_round(const WrittenMove& move) const {
  if (!may_be_throw(move, now_.state().table)) return move.verb == Verb::kLead;
  Replay ahead = now_;
  try {
    for (const Turn& pass : last_passes(now_.state())) ahead.play(pass, {});
    ahead.play({named_player(move).value_or(ahead.state().mover), {Verb::kLead, move.cards()}}, {});
  } catch (const InputError&) {
    return false;
  }
  return true;
}

// "Took KS" says so, once there is nothing to pick up.
bool MoveReader::names_drawn_cards(const WrittenMove& move) const {
  const Table& table = now_.state().table;
  return move.verb == Verb::kTake && !move.items.empty() && (move.cards() & table.cards()).empty() &&
         (table.empty() ? !entries_.empty() : round_may_end());
}

// A name is that of the player of the attacks, or else of the defender.
void MoveReader::add_bare(const WrittenMove& pairs) {
  const std::optional<Seat> named = named_player(pairs);
  for (const WrittenMove::Item& item : pairs.items) {
    const Card attack = item.target.value_or(item.card);
    const bool is_new = !item.target || !now_.state().table.open().contains(attack);
    const bool covers = named == now_.state().defender && item.target && !round_may_end();
    const auto label_if = [&](bool his) { return named && his ? pairs.label : std::string_view(); };
    if (is_new) add(WrittenMove{pairs.text, Verb::kLead, {{attack}}, label_if(!covers), true});
    if (item.target) add(WrittenMove{pairs.text, Verb::kCover, {item}, label_if(!is_new)});
  }
}

void MoveReader::add(const WrittenMove& move) {
  const std::optional<Seat> named = named_player(move);
  if (round_may_end() && (!move.verb || begins_round(move))) end_round(move.text);
  if (!move.verb) return add_draw(move);
  const bool last_was_pass = std::exchange(passed_by_name_, move.verb == Verb::kDone && named);
  if (move.verb == Verb::kDone && !named && !in_turn_) {
    if (round_may_end()) return end_round(move.text);
    // It only says what the passes have done.
    if (last_was_pass && now_.state().at_table()) return;
  }
  // Either of two players may say that the round is over.
  if (move.verb != Verb::kDone && !move.label.empty()) {
    labels_.at(now_.state().player_of(*move.verb)) = move.label;
  }
  std::vector<Move> steps = steps_of(move, now_.state().position());
  const Seat seat = named ? *named : player_of(steps.front(), move.text);
  add({seat, std::move(steps)}, move.text);
}

void MoveReader::end_round(std::string_view text) {
  const std::vector<Turn> passes = last_passes(now_.state());
  passed_by_name_ = false;
  add({.seat = passes.back().seat, .steps = {passes.back().move}, .after_passes = passes.size() > 1}, text);
}

void MoveReader::add(Entry entry, std::string_view text) {
  if (moves_++ == WrittenGame::kMostMoves) throw InputError(msg::record_too_long(WrittenGame::kMostMoves));
  for (const Turn& turn : entry.turns(now_.state())) now_.play(turn, text);
  entries_.push_back(std::move(entry));
}

void MoveReader::add_draw(const WrittenMove& draw) {
  // Where the stock is known, naming what was drawn can only confirm it.
  const bool confirms = now_.shows_every_card();
  std::optional<Seat> drawer = named_player(draw);
  if (!confirms && now_.names().empty()) drawer = named_drawer(draw.label);
  if (!drawer) drawer = now_.recorder();
  if (!drawer && !confirms) drawer = person_;
  if (draw.items.empty() && now_.is_from_memory() && now_.to_draw() > 0)
    entries_.push_back({drawer.value_or(now_.drawer())});
  BySeat<CardSet> cards{};
  if (drawer) cards.at(*drawer) = draw.cards();
  if (!drawer) cards = shared_out(draw);
  for (const Seat player : now_.drawers()) {
    const CardSet his = cards.at(player);
    if (his.empty()) continue;
    now_.name_drawn(his, player, draw.text);
    if (!confirms) entries_.push_back({player, {}, his});
  }
}

std::optional<Seat> MoveReader::named_drawer(std::string_view label) const {
  if (const std::optional<Seat> player = player_labelled(labels_, label)) return player;
  const std::optional<NamedPlayer> named = player_named(label);
  if (!named || named->place >= now_.state().seats()) return std::nullopt;
  if (named->by_order) return named->place;
  return named->place == 0 ? now_.drawers().front() : now_.drawers().back();
}

// Draws come in the order of the rules, unless a line fits only the other player. One line may have
// both. At a table it is the next player's.
BySeat<CardSet> MoveReader::shared_out(const WrittenMove& draw) const {
  const bool of_two = !now_.state().at_table();
  const Seat first = of_two ? now_.drawers().front() : now_.drawer(),
             second = of_two ? now_.drawers().back() : first;
  BySeat<CardSet> cards{};
  std::vector<Card> news;
  for (const WrittenMove::Item& item : draw.items) {
    const std::optional<Seat> holder = now_.seen_to_draw(item.card);
    if (holder) cards.at(*holder).insert(item.card);
    if (!holder) news.push_back(item.card);
  }
  const auto count = static_cast<int>(news.size());
  const bool for_both = draw_line_ == 0 && count == now_.to_draw();
  const bool seconds =
      count <= now_.to_draw(second) && (count > now_.to_draw(first) || !cards.at(second).empty());
  const int firsts = for_both ? now_.to_draw(first) : (seconds || now_.to_draw(first) == 0 ? 0 : count);
  for (int place = 0; place < count; ++place) {
    cards.at(place < firsts ? first : second).insert(news[static_cast<std::size_t>(place)]);
  }
  return cards;
}

}  // namespace faceup::core::durak
