#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cards/print.hpp"
#include "durak/game/game_rules.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/notation/written_game.hpp"
#include "durak/rules/moves.hpp"
#include "text/input_error.hpp"
#include "text/line_reader.hpp"

namespace faceup::core::durak {

// A move as it was played: see `why_illegal` for what that allows.
struct PlayedMove {
  std::vector<Move> steps;  // one, or several covers made at once
  bool implied = false;     // a `done` that the record left out
};

// A game with open cards, or its beginning. Every move is legal. GameRecord has the games that hide cards.
struct Record {
  static constexpr std::size_t kMostMoves = 10'000;

  Position start{};
  std::vector<PlayedMove> moves{};
  NamedRules rules = kClassicSet;
  CardSet gone{};  // the discards that its first line names
  std::optional<int> first_limit{};
  int pack = GameRules{}.pack;

  [[nodiscard]] GameRules game_rules() const { return {rules.rules, first_limit, pack}; }
  [[nodiscard]] Position last_position() const;
};

// `choice` goes before what the text notes about the rules, and that before the classic set.
// Throws InputError with the line's number.
Record record_of(const WrittenGame& game, const RuleChoice& choice);

// Throws InputError if the text has a game left.
void refuse_another_game(GameSplitter& games);

// The only game of a text. Throws InputError with the line's number.
Record read_record(std::string_view text, const RuleChoice& choice);
// The same under these rules, whatever the text notes.
Record read_record(std::string_view text, const Rules& rules);

// The record as a file, with its rules in a comment.
std::string record_text(const Record& record, CardStyle style = CardStyle::kAscii);

}  // namespace faceup::core::durak
