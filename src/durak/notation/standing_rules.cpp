#include "durak/notation/standing_rules.hpp"

#include "durak/notation/rule_names.hpp"
#include "messages/notation.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {

void StandingRules::note(const RuleChoice& rules, std::string_view line, std::size_t line_number) {
  const std::optional<Unheeded> earlier = std::exchange(
      unheeded_, Unheeded{rules, InputError(msg::rules_without_position(quote(trim(line))), line_number)});
  if (!spoilt_since_position_) spoilt_line_ = 0;
  if (!earlier) return;
  if (rules.contradicts(earlier->rules)) throw InputError(earlier->error);
  unheeded_->rules = rules.over(earlier->rules);
}

void StandingRules::spoil(std::size_t line_number) {
  spoilt_line_ = line_number;
  spoilt_since_position_ = true;
}

RuleChoice StandingRules::take() {
  rules_ = take_unheeded().value_or(rules_);
  spoilt_since_position_ = false;
  if (spoilt_line_ != 0) throw InputError(msg::rules_unread(spoilt_line_));
  return rules_;
}

std::optional<RuleChoice> StandingRules::take_unheeded() {
  const std::optional<Unheeded> noted = std::exchange(unheeded_, std::nullopt);
  return noted ? std::optional(noted->rules) : std::nullopt;
}

void StandingRules::finish() {
  if (const std::optional<Unheeded> noted = std::exchange(unheeded_, std::nullopt))
    throw InputError(noted->error);
}

std::optional<PositionLines::Item> PositionLines::next() {
  for (;;) {
    const std::optional<std::string_view> line = lines_.next();
    try {
      if (!line) {
        standing_.finish();
        return std::nullopt;
      }
      if (std::optional<NotedLine> noted = feed(*line)) return std::move(*noted);
    } catch (const InputError& error) {
      return error.line() != 0 ? error : error.at_line(line_number());
    }
  }
}

std::optional<NotedLine> PositionLines::feed(std::string_view line) {
  const std::optional<RuleChoice> before = std::exchange(just_noted_, std::nullopt);
  NotedLine noted;
  try {
    noted = read_noted_line(line);
  } catch (const InputError&) {
    if (is_only_a_note(line)) standing_.spoil(line_number());
    throw;
  }
  if (has_token(noted.text)) {
    just_noted_ = noted.rules.value_or(RuleChoice{});
    return noted;
  }
  if (!noted.rules) return std::nullopt;
  // The `Rules` row of a report repeats what its position says.
  const bool repeats =
      before && !content(line).empty() && game_rules_of(*before) == game_rules_of(noted.rules->over(*before));
  if (!repeats) standing_.note(*noted.rules, line, line_number());
  return std::nullopt;
}

}  // namespace faceup::core::durak
