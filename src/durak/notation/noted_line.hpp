#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "durak/notation/link.hpp"
#include "durak/notation/rule_names.hpp"

namespace faceup::core::durak {

// A line of input, taken apart into what it says and what it notes about the rules.
struct NotedLine {
  std::string text;  // its content, or the position of a link; empty for a comment and for a line of rules
  // From a comment such as "# --rules transfer", from "Rules: transfer (...)", or from a link.
  std::optional<RuleChoice> rules{};
  LinkedMoves link{};
};

// Throws InputError for a line that is not UTF-8, for rules that cannot be read, and for a damaged link.
NotedLine read_noted_line(std::string_view line);

// Whether a line has no place for a position or a move: it is empty, a comment, or a line of rules.
bool is_only_a_note(std::string_view line);

}  // namespace faceup::core::durak
