#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "durak/notation/noted_line.hpp"
#include "text/input_error.hpp"
#include "text/line_reader.hpp"

namespace faceup::core::durak {

// Rules on lines of their own. They hold for all positions that follow, up to the next such lines.
class StandingRules {
 public:
  void assume(const RuleChoice& rules) { rules_ = rules; }
  // Lines with no position between them add up. Throws InputError if that leaves an earlier one unheeded.
  void note(const RuleChoice& rules, std::string_view line, std::size_t line_number);
  // A line that may be one of rules could not be read, so nothing under it can be answered.
  void spoil(std::size_t line_number);

  // Those of a position that begins now. Throws InputError if they are spoilt.
  RuleChoice take();
  // What was noted since the last position, for a reader that has another use for it.
  std::optional<RuleChoice> take_unheeded();
  // Call at the end of the input: throws InputError if some rules have had no position.
  void finish();

 private:
  struct Unheeded {
    RuleChoice rules;
    InputError error;  // should they stay so
  };

  RuleChoice rules_;
  std::optional<Unheeded> unheeded_;
  std::size_t spoilt_line_ = 0;
  bool spoilt_since_position_ = false;
};

// The lines of a file of positions, views or deals that say something.
class PositionLines {
 public:
  using Item = std::variant<NotedLine, InputError>;

  // `lines` must outlive this.
  explicit PositionLines(LineReader& lines) : lines_(lines) {}

  // Empty at the end. An error has its line's number. Throws only what the LineReader throws.
  std::optional<Item> next();
  [[nodiscard]] std::size_t line_number() const { return lines_.line_number(); }
  StandingRules& standing() { return standing_; }

 private:
  std::optional<NotedLine> feed(std::string_view line);

  LineReader& lines_;
  StandingRules standing_;
  std::optional<RuleChoice> just_noted_;  // by the line before, if that had a position
};

}  // namespace faceup::core::durak
