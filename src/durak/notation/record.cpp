#include "durak/notation/record.hpp"

#include <algorithm>
#include <utility>

#include "durak/notation/move_reader.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// The start of a record, from a line without `?`. If `face_up`, both players see every card.
Record open_start(std::string_view text, const RuleChoice& choice, CardReader& reader, bool face_up) {
  GameRules rules = game_rules_of(choice);
  CardSet gone;
  // The limit in force depends on the cards, so at first the looser one is asked for.
  Rules loose = rules.plain();
  loose.limit = std::max(loose.limit, rules.in_force(rules.pack).limit);
  const Position position = read_position(text, loose, reader, gone);
  const CardSet cards = position.cards() | gone;
  rules.pack = pack_of(cards, choice);
  const GameState dealt(position, rules);
  GameState open = dealt;
  open.shown |= cards;
  if (const std::optional<Message> reason = why_impossible(open.view(0))) {
    throw InputError(msg::impossible_position(quote(text), *reason)).written_in(reader.style());
  }
  return {Replay(face_up || position.stock.size() <= 1 ? open : dealt), {}, gone};
}

// What a record's first line shows is for its reader. Its players have seen no card of the stock but the
// last, and of the other hand only those that stand beside a `?`.
GameState for_reader(const View& line) {
  GameState state(line);
  if (line.stock_size > 1) state.shown -= state.stock.cards() - CardSet{state.stock.last()};
  if (line.hidden_in_hands() > 0) return state;
  const CardSet hands = state.cards() - state.stock.cards() - state.table.cards();
  state.shown = line.stock_size > 1 ? state.shown - hands : state.shown | hands;
  return state;
}

// Each way in which a record may go on from its first line, the likeliest first. One that begins with both
// hands may name the draws of both players, or of either.
std::vector<Record> read_starts(std::string_view text, const RuleChoice& choice, CardReader& reader,
                                bool face_up) {
  if (!has_unknown_cards(text)) return {open_start(text, choice, reader, face_up)};
  const View line = read_masked_position(text, game_rules_of(choice), reader);
  const GameState state = (face_up ? GameState(line) : for_reader(line)).from_seat(line.attacker);
  const auto start = [&](std::optional<Seat> recorder) {
    return Record{Replay(state, recorder), {}, line.gone};
  };
  const Seat writer = line.counted_from(line.attacker, 0);
  if (face_up || line.hidden_in_hands() > 0) return {start(writer)};
  return {start(std::nullopt), start(writer), start(state.after(writer))};
}

// A card below the nine would have shown the pack.
void refuse_unclear_pack(const Record& record, const WrittenGame::Line& first) {
  const CardSet low = cards_of_pack(kUsualPack) - cards_of_pack(kSmallestPack);
  if (has_unknown_cards(first.text) &&
      fills_smallest_pack(record.start.state().position(), record.start.gone(),
                          record.start.state().hidden) &&
      record.last().state().hidden.contains_all(low)) {
    throw InputError(msg::pack_unclear(quote(first.text)), first.number);
  }
}

void read_moves(const WrittenGame& game, CardReader reader, Record& record) {
  MoveReader moves(record.start, reader);
  for (auto line = game.lines.begin() + 1; line != game.lines.end(); ++line) {
    try {
      at_line(line->number, [&] { moves.add_line(*line); });
    } catch (const InputError& error) {
      record.entries = moves.entries();
      throw error.written_in(reader.style());
    }
  }
  record.entries = moves.entries();
  const std::optional<NamedPlayer> person = player_named(game.person);
  record.person = person ? person->place : moves.player_labelled(game.person);
}

Record read_game(const WrittenGame& game, const RuleChoice& given, bool face_up) {
  if (game.lines.empty()) throw game.fault.value_or(InputError(msg::empty_record(), 1));
  const WrittenGame::Line& first = game.lines.front();
  const RuleChoice choice = given.over(game.rules);
  CardReader reader;
  std::vector<Record> readings;
  try {
    readings = read_starts(first.text, choice, reader, face_up);
  } catch (const InputError& error) {
    throw error.at_line(first.number).written_in(reader.style());
  }
  // If none holds, the fault to tell is that of the reading that came farthest.
  std::optional<InputError> fault;
  std::size_t farthest = 0;
  for (Record& record : readings) {
    try {
      read_moves(game, reader, record);
    } catch (const InputError& error) {
      if (!fault || record.entries.size() > farthest) fault = error;
      farthest = std::max(farthest, record.entries.size());
      continue;
    }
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

bool Record::hides_cards() const { return !start.state().shown.contains_all(start.state().cards()); }

std::vector<Entry> Record::moves() const {
  std::vector<Entry> played = entries;
  std::erase_if(played, [](const Entry& entry) { return !entry.is_move(); });
  return played;
}

Record record_of(const WrittenGame& game, const RuleChoice& choice) { return read_game(game, choice, false); }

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

View read_view(std::string_view line, const RuleChoice& choice) {
  return read_view(read_noted_line(line), choice);
}

View read_view(NotedLine noted, const RuleChoice& choice) {
  const std::string line = noted.text;
  const std::size_t moves = noted.link.shown;
  // A link with moves is a record, and its players know only what they saw.
  const Record record = read_game(game_of(std::move(noted), 0, moves), choice, moves == 0);
  const Replay now = record.last();
  if (moves == 0 && !now.shows_hand_of(now.state().mover)) {
    throw InputError(msg::view_of_other_player(quote(line)));
  }
  return now.view_to_move();
}

Record record_of(const Game& game) {
  const GameState& start = game.start();
  Record record{Replay(start.from_seat(start.attacker))};
  for (const auto& [seat, move] : game.history()) {
    record.entries.push_back({start.counted_from(start.attacker, seat), {move}});
  }
  return record;
}

Record seen_from(const Record& record, Seat seat) {
  Replay full = record.start;
  const View start = full.state().view(seat);
  Record seen{Replay(GameState(start).from_seat(start.attacker), seat), {}, start.gone};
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

std::string entry_text(const Record& record, const Replay& before, const Entry& entry, CardStyle style) {
  if (entry.is_move()) return to_text(entry.steps, before.state().taking, style);
  const GameState& start = record.start.state();
  const bool all_hands = start.stock.cards().contains_all(start.cards() & start.hidden);
  if (!all_hands && entry.seat == record.start.recorder()) return to_text(entry, style);
  const auto& name = entry.seat == 0 ? msg::player_first : msg::player_second;
  return std::string(name.in(language_of(style))) + ": " + to_text(entry, style);
}

std::string first_line(const Record& record, CardStyle style) {
  const Position position = record.start.state().position();
  const CardSet hidden = record.start.state().hidden;
  const bool name_pack = fills_smallest_pack(position, record.named_gone, hidden);
  return masked_text(position, hidden, record.named_gone, style) +
         full_rules_comment(record.rules(), name_pack);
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
