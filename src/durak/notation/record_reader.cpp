#include "durak/notation/record_reader.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "durak/notation/view_text.hpp"
#include "messages/notation.hpp"
#include "messages/views.hpp"
#include "text/quote.hpp"

namespace faceup::core::durak {
namespace {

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

Record read_game(const WrittenGame& game, const RuleChoice& given, Audience audience) {
  const RuleChoice choice = given.over(game.rules);
  CardReader first_reader;
  const FirstLine line = first_line_of(game, choice, first_reader, audience);
  // If none holds, the fault to tell is that of the reading that came farthest.
  std::optional<InputError> fault;
  std::size_t farthest = 0;
  for (Record& record : starts_of(line, audience)) {
    CardReader reader = first_reader;
    MoveReader moves = reader_of_moves(game, record, reader);
    std::optional<InputError> error;
    try {
      for (auto next = game.lines.begin() + 1; next != game.lines.end(); ++next)
        at_line(next->number, [&] { moves.add_line(*next); });
    } catch (const InputError& caught) {
      error = caught.written_in(reader.style());
    }
    record.entries = moves.entries();
    if (drops_a_hand(record, line)) continue;
    if (!error) {
      if (game.fault) throw InputError(*game.fault);
      finish_reading(game, choice, moves, record);
      return std::move(record);
    }
    if (!fault || record.entries.size() > farthest) fault = error;
    farthest = std::max(farthest, record.entries.size());
  }
  throw InputError(fault.value());
}

}  // namespace

FirstLine first_line_of(const WrittenGame& game, const RuleChoice& choice, CardReader& reader,
                        Audience audience) {
  if (game.lines.empty()) throw game.fault.value_or(InputError(msg::empty_record(), 1));
  try {
    return read_first_line(game.lines.front().text, choice, reader, audience);
  } catch (const InputError& error) {
    throw error.at_line(game.lines.front().number).written_in(reader.style());
  }
}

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

MoveReader reader_of_moves(const WrittenGame& game, const Record& start, CardReader& reader) {
  return {start.start, reader, start.names().empty() ? std::nullopt : start.player_called(game.person)};
}

void finish_reading(const WrittenGame& game, const RuleChoice& choice, const MoveReader& moves,
                    Record& record) {
  const WrittenGame::Line& first = game.lines.front();
  record.line_number = first.number;
  record.entries = moves.entries();
  record.resigned = moves.resigned();
  std::copy(moves.labels().begin(), moves.labels().end(), record.labels.begin());
  record.person = record.player_called(game.person);
  if (!record.person && !record.names().empty() && !game.person.empty())
    record.person = at_line(first.number, [&] { return record.names().seat_of(game.person); });
  if (!choice.has("pack")) refuse_unclear_pack(record, first);
}

WrittenGame only_game(LineReader& lines) {
  GameSplitter games(lines);
  WrittenGame game = games.next().value_or(WrittenGame{});
  const std::optional<WrittenGame> more = games.next();
  if (!more || game.fault) return game;
  if (more->fault && more->lines.empty()) {
    game.fault = more->fault;
  } else {
    game.fault = InputError(msg::second_game(quote(more->lines.front().text)), more->lines.front().number);
  }
  return game;
}

Record record_of(const WrittenGame& game, const RuleChoice& choice) {
  return read_game(game, choice, Audience::kReader);
}

Record read_record(LineReader& lines, const RuleChoice& choice) {
  return record_of(only_game(lines), choice);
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

}  // namespace faceup::core::durak
