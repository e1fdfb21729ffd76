#include "durak/notation/record.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "durak/notation/first_line.hpp"
#include "durak/notation/move_reader.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// Each way in which a record may go on from its first line, the likeliest first. One that begins with several
// hands may name the draws of them all, or of any.
std::vector<Record> starts_of(const FirstLine& line, Audience audience) {
  const GameState& state = line.state;
  const auto start = [&](const BySeat<bool>& followed) {
    return Record{Replay(state, line.names, followed), {}, line.gone};
  };
  std::vector<Seat> whole;
  for (Seat place = 0; place < state.seats(); ++place) {
    const Seat seat = (line.writer + place) % state.seats();
    if (line.whole.at(seat)) whole.push_back(seat);
  }
  if (state.hidden.empty() ||
      (audience == Audience::kReader && state.at_table() && (state.stock.cards() & state.hidden).empty()))
    return {start(line.whole)};
  if (audience == Audience::kWriter) whole.resize(1);
  std::vector<Record> starts;
  for (auto size = static_cast<int>(whole.size()); size > 0; --size) {
    for (unsigned set = 1; set < 1U << whole.size(); ++set) {
      BySeat<bool> followed{};
      for (std::size_t index = 0; index < whole.size(); ++index)
        followed.at(whole[index]) = (set >> index & 1) != 0;
      if (std::popcount(set) == size) starts.push_back(start(followed));
    }
  }
  return starts;
}

// Whether the reading has passed over a named hand, some of whose draws are given.
bool drops_a_hand(const Record& record, const FirstLine& line) {
  return !line.names.empty() &&
         std::any_of(record.entries.begin(), record.entries.end(), [&](const Entry& entry) {
           return !entry.is_move() && line.whole.at(entry.seat) && !record.start.shows_hand_of(entry.seat);
         });
}

// A card below the nine would have shown the pack.
void refuse_unclear_pack(const Record& record, const WrittenGame::Line& first) {
  const CardSet low = cards_of_pack(kUsualPack) - cards_of_pack(kSmallestPack);
  if (has_unknown_cards(first.text) &&
      fills_smallest_pack(record.start.state().cards() | record.start.gone(), record.start.state().hidden) &&
      record.last().state().hidden.contains_all(low)) {
    throw InputError(msg::pack_unclear(quote(first.text)), first.number);
  }
}

void read_moves(const WrittenGame& game, CardReader reader, Record& record) {
  record.person = record.player_called(game.person);
  const bool named = !record.names().empty();
  MoveReader moves(record.start, reader, named ? record.person : std::nullopt);
  for (auto line = game.lines.begin() + 1; line != game.lines.end(); ++line) {
    try {
      at_line(line->number, [&] { moves.add_line(*line); });
    } catch (const InputError& error) {
      record.entries = moves.entries();
      throw error.written_in(reader.style());
    }
  }
  record.entries = moves.entries();
  if (!record.person) record.person = moves.player_labelled(game.person);
  if (!record.person && named && !game.person.empty()) {
    record.person = at_line(game.lines.front().number, [&] { return record.names().seat_of(game.person); });
  }
}

Record read_game(const WrittenGame& game, const RuleChoice& given, Audience audience) {
  if (game.lines.empty()) throw game.fault.value_or(InputError(msg::empty_record(), 1));
  const WrittenGame::Line& first = game.lines.front();
  const RuleChoice choice = given.over(game.rules);
  CardReader reader;
  const FirstLine line = [&] {
    try {
      return read_first_line(first.text, choice, reader, audience);
    } catch (const InputError& error) {
      throw error.at_line(first.number).written_in(reader.style());
    }
  }();
  // If none holds, the fault to tell is that of the reading that came farthest.
  std::optional<InputError> fault;
  std::size_t farthest = 0;
  for (Record& record : starts_of(line, audience)) {
    try {
      read_moves(game, reader, record);
    } catch (const InputError& error) {
      if (drops_a_hand(record, line)) continue;
      if (!fault || record.entries.size() > farthest) fault = error;
      farthest = std::max(farthest, record.entries.size());
      continue;
    }
    if (drops_a_hand(record, line)) continue;
    if (game.fault) throw InputError(*game.fault);
    if (!choice.has("pack")) refuse_unclear_pack(record, first);
    record.line_number = first.number;
    return std::move(record);
  }
  throw InputError(fault.value());
}

}  // namespace

Replay Record::last() const {
  Replay replay = start;
  for (const Entry& entry : entries) replay.apply(entry);
  return replay;
}

std::optional<Seat> Record::player_called(std::string_view word) const {
  if (const std::optional<Seat> seat = names().find(word)) return seat;
  const std::optional<NamedPlayer> named = player_named(word);
  const GameState& first = start.state();
  return named && named->place < first.seats() && !first.out.at(named->place) ? std::optional(named->place)
                                                                              : std::nullopt;
}

bool Record::hides_cards() const { return !start.state().shown.contains_all(start.state().cards()); }

std::vector<Entry> Record::moves() const {
  std::vector<Entry> played = entries;
  std::erase_if(played, [](const Entry& entry) { return !entry.is_move(); });
  return played;
}

Record record_of(const WrittenGame& game, const RuleChoice& choice) {
  return read_game(game, choice, Audience::kReader);
}

Record read_record(LineReader& lines, const RuleChoice& choice) {
  GameSplitter games(lines);
  Record record = record_of(games.next().value_or(WrittenGame{}), choice);
  const std::optional<WrittenGame> more = games.next();
  if (!more) return record;
  if (more->fault && more->lines.empty()) throw InputError(*more->fault);
  throw InputError(msg::second_game(quote(more->lines.front().text)), more->lines.front().number);
}

Record read_record(std::string_view text, const RuleChoice& choice) {
  LineReader lines(text);
  return read_record(lines, choice);
}

Record read_view(NotedLine noted, const RuleChoice& choice) {
  const std::string line = noted.text;
  const std::size_t moves = noted.link.shown;
  // A link with moves is a record, and its players know only what they saw.
  Record record = read_game(game_of(std::move(noted), 0, moves), choice,
                            moves == 0 ? Audience::kWriter : Audience::kReader);
  if (moves == 0 && !record.start.shows_hand_of(record.start.state().mover)) {
    throw InputError(msg::view_of_other_player(quote(line)));
  }
  return record;
}

Record record_of(const Game& game) {
  const GameState& start = game.start();
  Record record{
      Replay(start.from_seat(start.attacker), Names::numbered(start.seats()).from_seat(start.attacker))};
  for (const auto& [seat, move] : game.history()) {
    record.entries.push_back({start.counted_from(start.attacker, seat), {move}});
  }
  return record;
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
  return seen;
}

std::string to_text(const Entry& entry, CardStyle style) {
  if (entry.is_move()) return to_text(entry.steps, style);
  return std::string(msg::verb_draw.in(language_of(style))) + ' ' + cards_text(entry.drawn, style);
}

std::string named_text(const Entry& entry, const std::string& text, const Names& names) {
  return names.empty() || entry.after_passes ? text : names[entry.seat] + ": " + text;
}

std::string entry_text(const Record& record, const Replay& before, const Entry& entry, CardStyle style) {
  std::string text =
      entry.is_move() ? to_text(entry.steps, before.state().taking, style) : to_text(entry, style);
  if (entry.is_move() || !record.names().empty()) return named_text(entry, text, record.names());
  const GameState& start = record.start.state();
  const bool all_hands = start.stock.cards().contains_all(start.cards() & start.hidden);
  if (!all_hands && entry.seat == record.start.recorder()) return text;
  const auto& name = entry.seat == 0 ? msg::player_first : msg::player_second;
  return std::string(name.in(language_of(style))) + ": " + text;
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
  return text;
}

}  // namespace faceup::core::durak
