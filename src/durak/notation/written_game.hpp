#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "durak/notation/noted_line.hpp"
#include "durak/notation/standing_rules.hpp"
#include "text/input_error.hpp"
#include "text/line_reader.hpp"

// The first layer of reading a file of games: which lines belong to which game, and under what rules.
namespace faceup::core::durak {

struct WrittenGame {
  static constexpr std::size_t kMostMoves = 10'000;

  struct Line {
    std::string text;  // without its comment
    std::size_t number;
    bool in_turn = false;  // as a link has its moves: `done` is the mover's pass, and a throw is his
  };

  // The position, or what stands in its place, and then lines of moves.
  std::vector<Line> lines{};
  RuleChoice rules{};  // as the text has them
  // What is wrong after these lines. It is the game's error unless one of them has an earlier one.
  std::optional<InputError> fault{};
  // Whose game it is, if a comment says so: "# you: second", or the side that `play` saved.
  std::string person{};
};

// The game of a line that has a position or a link, with the link's first `moves` moves.
WrittenGame game_of(NotedLine line, std::size_t line_number, std::size_t moves);

// Each position or link begins a game. A comment that notes rules holds for the game whose lines it is among,
// or else for all that follow. The rest of a report of faceup's own is passed over.
class GameSplitter {
 public:
  // `lines` must outlive the splitter.
  explicit GameSplitter(LineReader& lines) : lines_(lines) {}

  // Empty at the end. Throws only what the LineReader throws.
  std::optional<WrittenGame> next();

  [[nodiscard]] bool has_more() const { return game_.has_value(); }

 private:
  std::optional<WrittenGame> feed(std::string_view line);
  std::optional<WrittenGame> begin_game(WrittenGame game);
  void add_moves(NotedLine line);
  void fail(const InputError& error);
  void note_rules(const RuleChoice& rules, std::string_view line);
  void note_person(std::string_view line);
  std::optional<WrittenGame> finish();
  bool is_commentary(std::string_view line);

  LineReader& lines_;
  std::optional<WrittenGame> game_;  // the one in progress
  std::size_t bytes_ = 0;            // of its lines
  std::size_t games_ = 0;
  StandingRules standing_;
  // Of lines since the last with a position or moves. They are the next game's, unless moves follow.
  std::optional<InputError> pending_fault_;
  std::string pending_person_;
  bool after_gap_ = false;  // an empty line came since then
  bool in_aside_ = false;   // among the indented lines under a title of a report
};

}  // namespace faceup::core::durak
