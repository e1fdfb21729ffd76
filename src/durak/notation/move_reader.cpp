#include "durak/notation/move_reader.hpp"

#include <algorithm>
#include <utility>

#include "durak/notation/read.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {

void MoveReader::add_line(const WrittenGame::Line& line) {
  for (std::string_view text = line.text; has_token(text);) {
    WrittenMove move = take_move(text, reader_);
    if (names_drawn_cards(move)) move.verb.reset();
    const bool begun = draw_line_ != 0 && !entries_.empty() && !entries_.back().is_move();
    if (const int left = begun ? now_.to_draw(entries_.back().seat) : 0; move.verb && left > 0) {
      throw InputError(msg::draw_too_small(quote(draw_text_), left), draw_line_);
    }
    move.bare ? add_bare(move) : add(move);
    draw_line_ = move.verb ? 0 : line.number;
    draw_text_ = move.text;
  }
}

std::optional<Seat> MoveReader::player_labelled(std::string_view label) const {
  const auto is_his = [label](std::string_view his) { return equal_ignoring_case(label, his); };
  if (label.empty() || std::count_if(labels_.begin(), labels_.end(), is_his) != 1) return std::nullopt;
  return static_cast<Seat>(std::find_if(labels_.begin(), labels_.end(), is_his) - labels_.begin());
}

bool MoveReader::round_may_end() const {
  const GameState& state = now_.state();
  return !state.between_rounds() && state.mover != state.defender;
}

// A verb that serves for both is a lead wherever a lead is possible.
bool MoveReader::begins_round(const WrittenMove& move) const {
  if (!may_be_throw(move, now_.state().table)) return move.verb == Verb::kLead;
  Replay ahead = now_;
  try {
    for (const Move& step : {Move{Verb::kDone}, Move{Verb::kLead, move.cards()}})
      ahead.play({ahead.state().mover, step}, {});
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

void MoveReader::add_bare(const WrittenMove& pairs) {
  for (const WrittenMove::Item& item : pairs.items) {
    const Card attack = item.target.value_or(item.card);
    if (!item.target || !now_.state().table.open().contains(attack)) {
      add(WrittenMove{.text = pairs.text, .verb = Verb::kLead, .items = {{attack}}, .or_throw = true});
    }
    if (item.target) add(WrittenMove{pairs.text, Verb::kCover, {item}});
  }
}

void MoveReader::add(const WrittenMove& move) {
  if (round_may_end() && (!move.verb || begins_round(move))) add({Move{Verb::kDone}}, move.text);
  if (!move.verb) return add_draw(move);
  // At a table either player may say that the round is over.
  if (move.verb != Verb::kDone && !move.label.empty()) {
    labels_.at(now_.state().player_of(*move.verb)) = move.label;
  }
  add(steps_of(move, now_.state().position()), move.text);
}

void MoveReader::add(std::vector<Move> steps, std::string_view text) {
  if (moves_++ == WrittenGame::kMostMoves) throw InputError(msg::record_too_long(WrittenGame::kMostMoves));
  const Seat seat = now_.state().player_of(steps.front().verb);
  for (const Move& step : steps) now_.play({seat, step}, text);
  entries_.push_back({seat, std::move(steps)});
}

void MoveReader::add_draw(const WrittenMove& draw) {
  // Where the stock is known, naming what was drawn can only confirm it.
  const bool confirms = now_.shows_every_card();
  std::optional<Seat> drawer = confirms ? std::nullopt : named_drawer(draw.label);
  if (!drawer) drawer = now_.recorder();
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
  if (const std::optional<Seat> player = player_labelled(label)) return player;
  const std::optional<NamedPlayer> named = player_named(label);
  if (!named) return std::nullopt;
  if (named->by_order) return named->place;
  return named->place == 0 ? now_.drawers().front() : now_.drawers().back();
}

// Draws come in the order of the rules, unless a line fits only the other player. One line may have both.
BySeat<CardSet> MoveReader::shared_out(const WrittenMove& draw) const {
  const Seat first = now_.drawers().front(), second = now_.drawers().back();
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
