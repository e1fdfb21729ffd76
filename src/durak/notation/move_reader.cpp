#include "durak/notation/move_reader.hpp"

#include <utility>

#include "durak/notation/read.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::size_t index_of(Role player) { return static_cast<std::size_t>(player); }

}  // namespace

void MoveReader::add_line(const WrittenGame::Line& line) {
  for (std::string_view text = line.text; has_token(text);) {
    WrittenMove move = take_move(text, reader_);
    if (names_drawn_cards(move)) move.verb.reset();
    const bool begun = draw_line_ != 0 && !entries_.empty() && !entries_.back().is_move();
    if (const int left = begun ? now_.to_draw(entries_.back().drawer) : 0; move.verb && left > 0) {
      throw InputError(msg::draw_too_small(quote(draw_text_), left), draw_line_);
    }
    move.bare ? add_bare(move) : add(move);
    draw_line_ = move.verb ? 0 : line.number;
    draw_text_ = move.text;
  }
}

std::optional<Role> MoveReader::player_labelled(std::string_view label) const {
  const bool first = equal_ignoring_case(label, labels_[0]), second = equal_ignoring_case(label, labels_[1]);
  if (label.empty() || first == second) return std::nullopt;
  return first ? Role::kAttacker : Role::kDefender;
}

bool MoveReader::round_may_end() const {
  const Position& position = now_.layout().position();
  return !position.table.empty() && position.to_move() == Role::kAttacker;
}

// A verb that serves for both is a lead wherever a lead is possible.
bool MoveReader::begins_round(const WrittenMove& move) const {
  if (!may_be_throw(move, now_.layout().position().table)) return move.verb == Verb::kLead;
  Replay ahead = now_;
  try {
    for (const Move& step : {Move{Verb::kDone}, Move{Verb::kLead, move.cards()}}) ahead.play(step, {});
  } catch (const InputError&) {
    return false;
  }
  return true;
}

// "Took KS" says so, once there is nothing to pick up.
bool MoveReader::names_drawn_cards(const WrittenMove& move) const {
  const Table& table = now_.layout().position().table;
  return move.verb == Verb::kTake && !move.items.empty() && (move.cards() & table.cards()).empty() &&
         (table.empty() ? !entries_.empty() : round_may_end());
}

void MoveReader::add_bare(const WrittenMove& pairs) {
  for (const WrittenMove::Item& item : pairs.items) {
    const Card attack = item.target.value_or(item.card);
    if (!item.target || !now_.layout().position().table.open().contains(attack)) {
      add(WrittenMove{.text = pairs.text, .verb = Verb::kLead, .items = {{attack}}, .or_throw = true});
    }
    if (item.target) add(WrittenMove{pairs.text, Verb::kCover, {item}});
  }
}

void MoveReader::add(const WrittenMove& move) {
  if (round_may_end() && (!move.verb || begins_round(move))) add({{Move{Verb::kDone}}, true}, move.text);
  if (!move.verb) return add_draw(move);
  // At a table either player may say that the round is over.
  if (move.verb != Verb::kDone && !move.label.empty()) {
    labels_.at(index_of(now_.layout().seated().player_of(*move.verb))) = move.label;
  }
  add({steps_of(move, now_.layout().position())}, move.text);
}

void MoveReader::add(PlayedMove move, std::string_view text) {
  if (moves_++ == WrittenGame::kMostMoves) throw InputError(msg::record_too_long(WrittenGame::kMostMoves));
  for (const Move& step : move.steps) now_.play(step, text);
  entries_.push_back({std::move(move)});
}

void MoveReader::add_draw(const WrittenMove& draw) {
  // Where the stock is known, naming what was drawn can only confirm it.
  const bool confirms = now_.shows_every_card();
  std::optional<Role> drawer = confirms ? std::nullopt : named_drawer(draw.label);
  if (!drawer) drawer = now_.recorder();
  std::array<CardSet, 2> cards{};
  if (drawer) cards.at(index_of(*drawer)) = draw.cards();
  if (!drawer) cards = shared_out(draw);
  for (const Role player : {now_.first_drawer(), other(now_.first_drawer())}) {
    const CardSet his = cards.at(index_of(player));
    if (his.empty()) continue;
    now_.name_drawn(his, player, draw.text);
    if (!confirms) entries_.push_back({{}, his, player});
  }
}

std::optional<Role> MoveReader::named_drawer(std::string_view label) const {
  if (const std::optional<Role> player = player_labelled(label)) return player;
  const std::optional<NamedPlayer> named = player_named(label);
  if (!named) return std::nullopt;
  if (named->by_order) return named->role;
  return named->role == Role::kAttacker ? now_.first_drawer() : other(now_.first_drawer());
}

// Draws come in the order of the rules, unless a line fits only the other player. One line may have both.
std::array<CardSet, 2> MoveReader::shared_out(const WrittenMove& draw) const {
  const Role first = now_.first_drawer(), second = other(first);
  std::array<CardSet, 2> cards{};
  std::vector<Card> news;
  for (const WrittenMove::Item& item : draw.items) {
    const std::optional<Role> holder = now_.seen_to_draw(item.card);
    if (holder) cards.at(index_of(*holder)).insert(item.card);
    if (!holder) news.push_back(item.card);
  }
  const auto count = static_cast<int>(news.size());
  const bool for_both = draw_line_ == 0 && count == now_.to_draw();
  const bool seconds =
      count <= now_.to_draw(second) && (count > now_.to_draw(first) || !cards.at(index_of(second)).empty());
  const int firsts = for_both ? now_.to_draw(first) : (seconds || now_.to_draw(first) == 0 ? 0 : count);
  for (int place = 0; place < count; ++place) {
    cards.at(index_of(place < firsts ? first : second)).insert(news[static_cast<std::size_t>(place)]);
  }
  return cards;
}

}  // namespace faceup::core::durak
