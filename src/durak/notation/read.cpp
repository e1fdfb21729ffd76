#include "durak/notation/read.hpp"

#include <algorithm>
#include <optional>

#include "cards/print.hpp"
#include "durak/notation/validity.hpp"
#include "durak/notation/written_position.hpp"
#include "messages/notation.hpp"
#include "messages/tables.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

WrittenMove only_move(std::string_view line, CardReader& reader) {
  std::string_view rest = content(line);
  WrittenMove move = take_move(rest, reader);
  if (has_token(rest)) throw InputError(msg::more_than_one_move(quote(content(line))));
  if (!move.verb) throw InputError(msg::not_a_verb(quote(first_token(move.text))));
  return move;
}

// In "cover 6S 8S", an open card and the card after it are a pair.
std::vector<WrittenMove::Item> with_open_cards_paired(const WrittenMove& move, CardSet open) {
  std::vector<WrittenMove::Item> items;
  for (const WrittenMove::Item& item : move.items) {
    const bool after_lone_card = !items.empty() && !items.back().target && !item.target;
    if (after_lone_card && open.contains(items.back().card)) {
      items.back() = {item.card, items.back().card};
    } else if (after_lone_card && open.contains(item.card) && &item == &move.items.back()) {
      items.back().target = item.card;
    } else {
      items.push_back(item);
    }
  }
  return items;
}

CardSet covered_by(Card cover, CardSet open, Trump trump) {
  CardSet fits;
  for (const Card card : open) {
    if (covers(cover, card, trump)) fits.insert(card);
  }
  return fits;
}

// A card with one place to go takes it, which may leave only one for the next.
std::vector<Move> covers_of(const WrittenMove& move, const Position& position) {
  CardSet open = position.table.open();
  std::vector<WrittenMove::Item> items = with_open_cards_paired(move, open);
  for (const WrittenMove::Item& item : items) {
    if (item.target) open.erase(*item.target);
  }
  for (std::size_t pass = 0; pass < items.size(); ++pass) {
    for (WrittenMove::Item& item : items) {
      const CardSet fits = covered_by(item.card, open, position.trump);
      if (item.target || fits.size() != 1) continue;
      item.target = fits.lowest();
      open -= fits;
    }
  }
  std::vector<Move> steps;
  for (const WrittenMove::Item& item : items) {
    const CardSet fits = item.target ? CardSet{} : covered_by(item.card, open, position.trump);
    if (!fits.empty())
      throw InputError(msg::ambiguous_cover(quote(move.text), shown(item.card), shown(fits)));
    const bool several_open = position.table.open().size() > 1 && !position.taking;
    if (!item.target && several_open)
      throw InputError(msg::cover_fits_nothing(quote(move.text), shown(item.card)));
    // Otherwise `why_illegal` has the better reason.
    const Card fallback = open.empty() ? item.card : open.lowest();
    steps.push_back({Verb::kCover, {item.card}, item.target.value_or(fallback)});
  }
  return steps;
}

}  // namespace

Position read_position(std::string_view line, const Rules& rules, CardReader& reader, CardSet& gone) {
  line = content(line);
  const WrittenPosition written = split_position(line, reader);
  if (written.hand_count > 2) throw InputError(msg::search_takes_two(quote(line), written.hand_count));
  CardSet seen;
  Position position;
  position.trump = reader.trump(written.trump);
  position.attacker = reader.cards(written.hands[0], seen);
  position.defender = reader.cards(written.hands[1], seen);
  position.table = read_table(written.table, reader, seen);
  position.taking = written.taking;
  position.stock = read_stock(written.stock, reader, seen);
  gone = reader.cards(written.gone, seen);
  read_shown(written.shown, reader, position.attacker | position.defender);
  if (!written.turn.empty() && first_role(written.names.seat_of(written.turn)) != position.to_move()) {
    throw InputError(msg::impossible_position(quote(line), msg::turn_not_his(written.turn)));
  }
  if (const std::optional<Message> reason = why_impossible(position, rules)) {
    throw InputError(msg::impossible_position(quote(line), *reason)).written_in(reader.style());
  }
  return position;
}

Move read_move(std::string_view line, const Position& position, const Rules& rules) {
  CardReader reader;
  const WrittenMove written = only_move(line, reader);
  try {
    const std::vector<Move> steps = steps_of(written, position);
    const Move move = steps.front();
    play_checked(position, rules, move, written.text);
    if (steps.size() > 1 || (move.verb == Verb::kThrow && move.cards.size() > 1)) {
      throw InputError(msg::several_moves(quote(written.text)));
    }
    if (role_of(move.verb) != position.to_move()) throw InputError(msg::out_of_turn(quote(written.text)));
    return move;
  } catch (const InputError& error) {
    throw written.items.empty() ? error : error.written_in(reader.style());
  }
}

std::vector<Move> read_steps(std::string_view line, CardReader& reader) {
  const WrittenMove move = only_move(line, reader);
  const auto lacks_target = [](const WrittenMove::Item& item) { return !item.target; };
  if (move.verb == Verb::kCover && std::any_of(move.items.begin(), move.items.end(), lacks_target)) {
    throw InputError(msg::cover_needs_pair(quote(move.text), quote(first_token(move.text))));
  }
  return steps_of(move, {});
}

bool may_be_throw(const WrittenMove& move, const Table& table) {
  return move.or_throw && table.cards().whole_ranks().contains_all(move.cards());
}

std::vector<Move> steps_of(const WrittenMove& move, const Position& position) {
  const Verb verb = move.verb.value_or(Verb::kDone);
  if (verb == Verb::kCover) return covers_of(move, position);
  if (may_be_throw(move, position.table)) return {Move{Verb::kThrow, move.cards()}};
  if (verb != Verb::kTake) return {Move{verb, move.cards()}};
  if (const CardSet strangers = move.cards() - position.table.cards(); !strangers.empty()) {
    throw InputError(msg::taken_not_on_table(quote(move.text), shown(strangers)));
  }
  return {Move{verb}};
}

Position play_checked(const Position& position, const Rules& rules, const Move& step, std::string_view text) {
  if (const std::optional<Message> reason = why_illegal(position, rules, step)) {
    throw InputError(msg::illegal_move(quote(content(text)), *reason));
  }
  return play(position, rules, step);
}

}  // namespace faceup::core::durak
