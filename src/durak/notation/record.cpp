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
  loose.limit = std::max(loose.limit, rules.first_limit.value_or(0));
  const Position position = read_position(text, loose, reader, gone);
  const CardSet cards = position.cards() | gone;
  rules.pack = pack_of(cards, choice);
  const Layout open(position, rules, cards);
  if (const std::optional<Message> reason = why_impossible(open.view(Role::kAttacker))) {
    throw InputError(msg::impossible_position(quote(text), *reason)).written_in(reader.style());
  }
  return {Replay(face_up || position.stock.size() <= 1 ? open : Layout(position, rules)), {}, gone};
}

// What a record's first line shows is for its reader. Its players have seen no card of the stock but the
// last, and of the other hand only those that stand beside a `?`.
Witness reader_of(const View& line) {
  const Position position = line.some_position();
  const CardSet shown = line.hidden_in_hand() > 0 || line.stock_size <= 1 ? line.other_known : CardSet{};
  const CardSet own = line.hidden_in_hand() == 0 && line.stock_size <= 1 ? line.hand : CardSet{};
  return Witness(Layout(position, line.rules, shown | own, line.unseen() - position.cards()), line.unseen());
}

// Each way in which a record may go on from its first line, the likeliest first. One that begins with both
// hands may name the draws of both players, or of either.
std::vector<Record> read_starts(std::string_view text, const RuleChoice& choice, CardReader& reader,
                                bool face_up) {
  if (!has_unknown_cards(text)) return {open_start(text, choice, reader, face_up)};
  const View line = read_masked_position(text, game_rules_of(choice), reader);
  const auto start = [&](std::optional<Role> recorder) {
    return Record{Replay(face_up ? Witness(line) : reader_of(line), recorder), {}, line.gone};
  };
  if (face_up || line.hidden_in_hand() > 0) return {start(line.role)};
  return {start(std::nullopt), start(line.role), start(other(line.role))};
}

// A card below the nine would have shown the pack.
void refuse_unclear_pack(const Record& record, const WrittenGame::Line& first) {
  const CardSet low = cards_of_pack(kUsualPack) - cards_of_pack(kSmallestPack);
  if (has_unknown_cards(first.text) &&
      fills_smallest_pack(record.start.layout().position(), record.start.gone(), record.start.unshown()) &&
      record.last().unshown().contains_all(low)) {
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
  record.person = person ? person->role : moves.player_labelled(game.person);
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

bool Record::hides_cards() const {
  return !start.layout().shown().contains_all(start.layout().position().cards());
}

std::vector<PlayedMove> Record::moves() const {
  std::vector<PlayedMove> played;
  for (const Entry& entry : entries) {
    if (entry.is_move()) played.push_back(entry.move);
  }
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
  if (moves == 0 && !now.shows_hand_of(now.layout().to_move())) {
    throw InputError(msg::view_of_other_player(quote(line)));
  }
  return now.view_to_move();
}

Record record_of(const Game& game) {
  Record record{Replay(Layout(game.start(), game.layout().rules()))};
  for (const Turn& turn : game.history()) record.entries.push_back({{{turn.move}}});
  return record;
}

Record seen_from(const Record& record, Role player) {
  Replay full = record.start;
  const View start = full.view(player);
  Record seen{Replay(Witness(start), player), {}, start.gone};
  for (const Entry& entry : record.entries) {
    const CardSet stock = full.layout().position().stock.cards();
    full.apply(entry);
    seen.entries.push_back(entry);
    if (const CardSet drawn = full.view(player).hand & stock; !drawn.empty()) {
      seen.entries.push_back({{}, drawn, player});
    }
  }
  return seen;
}

std::string to_text(const Entry& entry, CardStyle style) {
  if (entry.is_move()) return to_text(entry.move.steps, style);
  return std::string(msg::verb_draw.in(language_of(style))) + ' ' + cards_text(entry.drawn, style);
}

std::string entry_text(const Record& record, const Replay& before, const Entry& entry, CardStyle style) {
  if (entry.is_move()) return to_text(entry.move.steps, before.layout().position().taking, style);
  const Position& start = record.start.layout().position();
  const bool both_hands = ((start.attacker | start.defender) & record.start.unshown()).empty();
  if (!both_hands && entry.drawer == record.start.recorder()) return to_text(entry, style);
  const auto& name = entry.drawer == Role::kAttacker ? msg::player_first : msg::player_second;
  return std::string(name.in(language_of(style))) + ": " + to_text(entry, style);
}

std::string first_line(const Record& record, CardStyle style) {
  const Position& position = record.start.layout().position();
  const CardSet hidden = record.start.unshown();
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
