#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/print.hpp"
#include "durak/game/game.hpp"
#include "durak/notation/replay.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/notation/written_game.hpp"

// Records in which cards may be hidden from the players, and from the record too. A first line that has two
// cards of stock or more is a deal: whatever it shows, neither player has seen the stock, or a hand without
// `?`. Both know the discards.
namespace faceup::core::durak {

// A game, or its beginning. All of it can have happened. Seat 0 attacks in its first line.
struct Record {
  Replay start;
  std::vector<Entry> entries{};
  CardSet named_gone{};          // the discards that its first line names
  std::optional<Seat> person{};  // whose game a comment says that it is
  std::size_t line_number = 0;   // of its first line, if it was read
  BySeat<std::string> labels{};  // the names before the players' moves, where the hands have none
  std::optional<Seat> resigned{};

  // Of a record from memory: whole games, with every card, that all fit it. Its own entries are those of the
  // first, with their guesses marked.
  std::vector<Record> versions{};
  bool has_all_versions = false;   // every way to fill the gaps in its moves is among them
  std::size_t guessed_points = 0;  // the start and the positions after moves, up to the last that is in doubt

  [[nodiscard]] const GameRules& rules() const { return start.state().rules; }
  [[nodiscard]] const Names& names() const { return start.names(); }
  [[nodiscard]] Replay last() const;
  // Once the game is over. Who resigns is the fool.
  [[nodiscard]] std::optional<Scores> scores() const;
  // The player whom a word stands for: his name, or "first", "second" and so on.
  [[nodiscard]] std::optional<Seat> player_called(std::string_view word) const;
  // Whether a player is in the dark about some card at the start.
  [[nodiscard]] bool hides_cards() const;
  // Without the draws.
  [[nodiscard]] std::vector<Entry> moves() const;
};

// Whose game it is: the recorder's, or that of the player whom a comment names.
inline std::optional<Seat> person_of(const Record& record) {
  return record.start.recorder() ? record.start.recorder() : record.person;
}

// Whether a record is one of a game with hidden cards, and not a problem to be solved with open ones: it
// has a table, hides a card itself, or begins with the whole pack, or has a stock that no search is likely to
// see through.
bool is_whole_game(const Record& record);

// `choice` goes before what the text notes about the rules. Where nothing names the pack, a first line
// without `?` may show it. Each throws InputError with the line's number.
Record record_of(const WrittenGame& game, const RuleChoice& choice);
// The only game of a text.
Record read_record(LineReader& lines, const RuleChoice& choice);
Record read_record(std::string_view text, const RuleChoice& choice);

// One line: what the player to move knows, which without `?` is everything. Its record has no entries, unless
// it is a link with moves. Throws InputError.
Record read_view(NotedLine noted, const RuleChoice& choice);

// With every card.
Record record_of(const Game& game);
// The same with these names for the game's seats.
Record record_of(const Game& game, const Names& names);
// Every step and pass. Hands that are named for seats have those, and others count from the first line's.
std::vector<Turn> turns_by_seat(const Record& record);
// What one player saw of a record that shows every card.
Record seen_from(const Record& record, Seat seat);

// A move, or "draw 7S 9C".
std::string to_text(const Entry& entry, CardStyle style = CardStyle::kAscii);
// An entry's `text` after its player's name, if the hands have names and it is one player's alone.
std::string named_text(const Entry& entry, const std::string& text, const Names& names);
// As the record needs it: a draw has its player's name in any case, unless he can only be the recorder.
std::string entry_text(const Record& record, const Replay& before, const Entry& entry, CardStyle style);
// "second: resign", if somebody has.
std::optional<std::string> resignation_text(const Record& record, CardStyle style = CardStyle::kAscii);
// The cards for the `shown` section of its first line.
CardSet shown_at_start(const Record& record);
// Its first line, without the rules and with them in a comment.
std::string start_text(const Record& record, CardStyle style = CardStyle::kAscii);
std::string first_line(const Record& record, CardStyle style = CardStyle::kAscii);
// The record as a file, with its rules in a comment.
std::string record_text(const Record& record, CardStyle style = CardStyle::kAscii);

}  // namespace faceup::core::durak
