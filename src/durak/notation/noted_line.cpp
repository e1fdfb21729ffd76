#include "durak/notation/noted_line.hpp"

#include <utility>

#include "durak/notation/noted_rules.hpp"
#include "text/input_error.hpp"
#include "text/line_reader.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// Positions and contest deals are most lines, and are spared the search for the label.
std::optional<RuleChoice> rules_of_report(std::string_view text) {
  const bool may_be =
      text.size() > 1 && (text[0] < '0' || text[0] > '9') && text.find('/') == std::string_view::npos;
  return may_be ? read_described_rules(text) : std::nullopt;
}

}  // namespace

NotedLine read_noted_line(std::string_view line) {
  check_encoding(line);
  const std::string_view before = take_until(line, '#');
  NotedLine noted{std::string(trim(before)), rules_of_report(before)};
  if (noted.rules) noted.text.clear();
  if (is_link(before, line)) {
    Link link = read_link(take_until(line, '#'));
    noted = {std::move(link.position), link.rules, std::move(link.line)};
  }
  while (!line.empty()) {
    const std::string_view comment = take_until(line, '#');
    std::optional<RuleChoice> rules = read_rule_options(comment);
    if (!rules) rules = read_described_rules(comment);
    if (rules) noted.rules = rules->over(noted.rules.value_or(RuleChoice{}));
  }
  return noted;
}

bool is_only_a_note(std::string_view line) {
  const std::string_view before = take_until(line, '#');
  try {
    return !is_link(before, line) && (!has_token(before) || rules_of_report(before));
  } catch (const InputError&) {
    return true;
  }
}

}  // namespace faceup::core::durak
