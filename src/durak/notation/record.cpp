#include "durak/notation/record.hpp"

#include <algorithm>
#include <utility>

#include "durak/notation/move_reader.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"
#include "messages/memory.hpp"
#include "messages/views.hpp"

namespace faceup::core::durak {
namespace {

// "?" for a guess, or its rank alone, or "?S".
std::string marked_text(const Entry& entry, Card card, CardStyle style) {
  if (entry.suitless.contains(card)) return std::string(rank_text(card.rank(), style));
  if (entry.rankless.contains(card)) return '?' + std::string(suit_text(card.suit(), style));
  return entry.guessed.contains(card) ? "?" : card_text(card, style);
}

std::string guessed_text(const Entry& entry, CardStyle style) {
  std::string text(word_for(entry.steps.front().verb, style));
  for (const Move& step : entry.steps) {
    const std::string target = step.verb == Verb::kCover ? marked_text(entry, step.target, style) + '-' : "";
    for (const Card card : step.cards) text += ' ' + target + marked_text(entry, card, style);
  }
  return text;
}

std::string place_text(Seat seat, CardStyle style) {
  return std::string((seat == 0 ? msg::player_first : msg::player_second).in(language_of(style)));
}

}  // namespace

Replay Record::last() const {
  Replay replay = start;
  for (const Entry& entry : entries) replay.apply(entry);
  return replay;
}

std::optional<Scores> Record::scores() const {
  if (!resigned) return last().state().scores();
  Scores scores;
  scores.fill(1);
  scores.at(*resigned) = 0;
  return scores;
}

std::optional<Seat> Record::player_called(std::string_view word) const {
  if (const std::optional<Seat> seat = names().find(word)) return seat;
  const std::optional<NamedPlayer> named = player_named(word);
  const GameState& first = start.state();
  if (named && named->place < first.seats() && !first.out.at(named->place)) return named->place;
  return player_labelled(labels, word);
}

bool Record::hides_cards() const { return !start.state().shown.contains_all(start.state().cards()); }

std::vector<Entry> Record::moves() const {
  std::vector<Entry> played = entries;
  std::erase_if(played, [](const Entry& entry) { return !entry.is_move(); });
  return played;
}

bool is_whole_game(const Record& record) {
  constexpr int kLongestOpenStock = 10;
  const GameState& start = record.start.state();
  const bool whole_pack = (start.cards() | record.named_gone) == start.rules.cards();
  return start.at_table() || !record.start.shows_every_card() || !start.duel() ||
         (record.hides_cards() && (whole_pack || start.stock.size() > kLongestOpenStock));
}

Record record_of(const Game& game) { return record_of(game, Names::numbered(game.start().seats())); }

Record record_of(const Game& game, const Names& names) {
  const GameState& start = game.start();
  Record record{Replay(start.from_seat(start.attacker), names.from_seat(start.attacker))};
  for (const auto& [seat, move] : game.history()) {
    record.entries.push_back({start.counted_from(start.attacker, seat), {move}});
  }
  return record;
}

std::vector<Turn> turns_by_seat(const Record& record) {
  const Seat zero = record.names().seat_zero();
  std::vector<Turn> turns;
  Replay replay = record.start;
  for (const Entry& entry : record.entries) {
    for (const auto& [seat, move] : entry.turns(replay.state()))
      turns.push_back({replay.state().counted_from(zero, seat), move});
    replay.apply(entry);
  }
  return turns;
}

Record seen_from(const Record& record, Seat seat) {
  Replay full = record.start;
  const View start = full.state().view(seat);
  BySeat<bool> followed{};
  followed.at(seat) = true;
  Record seen{Replay(GameState(start).from_seat(start.attacker), record.names(), followed), {}, start.gone};
  for (const Entry& entry : record.entries) {
    const CardSet stock = full.state().stock.cards();
    full.apply(entry);
    seen.entries.push_back(entry);
    const CardSet drawn = full.state().hands.at(seat) & stock;
    if (!drawn.empty()) seen.entries.push_back({seat, {}, drawn});
  }
  seen.resigned = record.resigned;
  return seen;
}

std::string to_text(const Entry& entry, CardStyle style) {
  if (entry.is_move())
    return entry.guessed.empty() ? to_text(entry.steps, style) : guessed_text(entry, style);
  std::string text(msg::verb_draw.in(language_of(style)));
  for (const Card card : entry.drawn) text += ' ' + marked_text(entry, card, style);
  return entry.drawn.empty() ? text + " ?" : text;
}

std::string named_text(const Entry& entry, const std::string& text, const Names& names) {
  return names.empty() || entry.after_passes ? text : names[entry.seat] + ": " + text;
}

std::string entry_text(const Record& record, const Replay& before, const Entry& entry, CardStyle style) {
  std::string text = entry.is_move() && entry.guessed.empty()
                         ? to_text(entry.steps, before.state().taking, style)
                         : to_text(entry, style);
  if (entry.is_move() || !record.names().empty()) return named_text(entry, text, record.names());
  const GameState& start = record.start.state();
  const bool all_hands = start.stock.cards().contains_all(start.cards() & start.hidden);
  if (!all_hands && entry.seat == record.start.recorder()) return text;
  return place_text(entry.seat, style) + ": " + text;
}

std::optional<std::string> resignation_text(const Record& record, CardStyle style) {
  if (!record.resigned) return std::nullopt;
  const std::string name =
      record.names().empty() ? place_text(*record.resigned, style) : record.names()[*record.resigned];
  return name + ": " + std::string(msg::verb_resign.in(language_of(style)));
}

CardSet shown_at_start(const Record& record) {
  const GameState& start = record.start.state();
  // Two who see each other's hands need not be told.
  const bool plain = !start.at_table() && start.stock.size() <= 1 &&
                     start.stock.cards().contains_all(start.cards() & start.hidden);
  return plain ? CardSet{} : shown_in_whole_hands(start);
}

std::string start_text(const Record& record, CardStyle style) {
  const GameState& start = record.start.state();
  return to_text(start, record.names(), {start.hidden, record.named_gone, shown_at_start(record)}, style);
}

std::string first_line(const Record& record, CardStyle style) {
  const GameState& start = record.start.state();
  return start_text(record, style) +
         full_rules_comment(record.rules(),
                            fills_smallest_pack(start.cards() | record.named_gone, start.hidden));
}

std::string record_text(const Record& record, CardStyle style) {
  std::string text = first_line(record, style) + '\n';
  Replay replay = record.start;
  for (const Entry& entry : record.entries) {
    text += entry_text(record, replay, entry, style) + '\n';
    replay.apply(entry);
  }
  const std::optional<std::string> resignation = resignation_text(record, style);
  return resignation ? text + *resignation + '\n' : text;
}

}  // namespace faceup::core::durak
