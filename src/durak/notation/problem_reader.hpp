#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "durak/notation/deal_reader.hpp"
#include "durak/notation/noted_line.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/notation/standing_rules.hpp"
#include "text/input_error.hpp"
#include "text/line_reader.hpp"

namespace faceup::core::durak {

// Something to solve. Unless the user chose or the text notes them, the rules are classic for a position and
// contest for a deal.
struct Problem {
  Position position{};
  GameRules rules{};
  bool contest_deal = false;  // it was written in the contest format
  CardSet gone{};             // the discards that it names
};

// Reads any mix of positions, links of the board and contest deals, and goes on after a bad one. A comment
// that notes rules holds for its own line or, if it stands alone, for all that follow.
class ProblemReader {
 public:
  using Item = std::variant<Problem, InputError>;

  enum class Formats : std::uint8_t { kAll, kContestDeals };

  // `lines` must outlive the reader. `choice` goes before what the text notes.
  ProblemReader(LineReader& lines, const RuleChoice& choice, Formats formats = Formats::kAll)
      : lines_(lines), choice_(choice), formats_(formats) {}

  // As if the text began with a line of these rules.
  void assume(const RuleChoice& rules) { lines_.standing().assume(rules); }

  // One item for each position or deal, as soon as its last line or its fault is read; empty at the end.
  // Throws only what the LineReader throws.
  std::optional<Item> next();

 private:
  std::optional<Problem> feed(NotedLine line);
  std::optional<Problem> feed_deal(std::string_view line);

  PositionLines lines_;
  RuleChoice choice_;
  Formats formats_;
  RuleChoice noted_;  // what the text says for the problem in progress
  DealReader deals_;
  std::size_t deal_line_number_ = 0;
  std::optional<NotedLine> unread_;  // a line that cut a deal short, and is still to be read itself
  int hands_to_skip_ = 0;            // the remains of a bad deal
};

// The only position or deal of `text`. Throws InputError.
Problem read_problem(std::string_view text, const RuleChoice& choice);

}  // namespace faceup::core::durak
