#include "durak/notation/noted_rules.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "messages/notation.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// Removes the value that follows an option. A switch needs none.
std::string_view take_value(std::string_view option, std::string_view& text) {
  const auto is_this_switch = [&](const Rule& rule) {
    return rule.is_switch() && equal_ignoring_case(rule.option, option);
  };
  static const Vocabulary kValues{"0 1 true false on off yes no"};
  std::string_view ahead = text;
  const bool alone =
      std::any_of(all_rules().begin(), all_rules().end(), is_this_switch) && !kValues.has(take_word(ahead));
  return alone ? "1" : take_word(text);
}

// Whether `text` begins with a rule and its value, whose dashes went astray: "-limit 4", "limit=4".
bool begins_with_bare_rule(std::string_view text) {
  std::string_view word = take_word(text);
  while (word.starts_with('-')) word.remove_prefix(1);
  const std::string_view name = take_until(word, '=');
  try {
    return RuleChoice{}.read(name, word.empty() ? take_value(name, text) : word);
  } catch (const InputError&) {
    return false;
  }
}

[[noreturn]] void refuse_option(std::string_view word) {
  throw InputError(msg::unknown_rule(quote(word), option_names()));
}

// The value of `rule` that a description tells, among the rule's words and the description's `numbers`.
std::optional<int> told_value(const Rule& rule, std::string_view text, Language language,
                              std::vector<std::string_view> numbers) {
  for (std::string_view forms = rule.is_switch() ? "1" : rule.spelling.forms; !forms.empty();)
    numbers.push_back(take_until(forms, '|'));
  std::string clauses = std::string(text) + ',';
  for (const auto& [bracket, comma] : {std::pair("(", ", "), std::pair(")", ",")}) {
    if (const std::size_t at = clauses.find(bracket); at != std::string::npos) clauses.replace(at, 1, comma);
  }
  for (const std::string_view word : numbers) {
    try {
      const int value = rule.spelling.read(word);
      if (clauses.find(", " + rule.described(value).in(language) + ',') != std::string::npos) return value;
    } catch (const InputError&) {
      continue;  // the number is another rule's
    }
  }
  return std::nullopt;
}

}  // namespace

// Options count only at the start of a comment, so "# try --rules transfer" sets nothing. Words may follow.
std::optional<RuleChoice> read_rule_options(std::string_view comment) {
  std::string_view ahead = comment;
  const std::string_view first = take_word(ahead);
  if (!option_name(first)) {
    const bool dashes_apart = (first == "--" || first == "-") && begins_with_bare_rule(ahead);
    if (dashes_apart || (first.starts_with('-') && begins_with_bare_rule(comment)))
      refuse_option(trim(comment));
    return std::nullopt;
  }
  RuleChoice choice;
  for (comment = trim(comment); !comment.empty();) {
    const bool bare = begins_with_bare_rule(comment);
    const std::string_view word = take_word(comment);
    std::optional<std::string_view> option = option_name(word);
    if (!option && bare) refuse_option(word);
    if (!option) continue;
    const std::string_view name = take_until(*option, '=');
    if (!choice.read(name, option->empty() ? take_value(name, comment) : *option)) refuse_option(word);
  }
  return choice;
}

std::optional<RuleChoice> read_described_rules(std::string_view text) {
  static const Vocabulary kLabel{"rules правила qaydalar"};
  const std::string_view whole = trim(text);
  if (!kLabel.has(take_token(text))) return std::nullopt;
  if (first_token(text) == ":") take_token(text);
  text = trim(text);
  std::string_view rest = text;
  const std::optional<GameRules> set = find_rule_set(take_token(rest));
  if (!set) return std::nullopt;
  if (!has_token(rest) || rest == ".") return RuleChoice{set};

  std::vector<std::string_view> numbers;
  while (!rest.empty() && numbers.size() <= all_rules().size()) {
    if (const std::string_view token = take_token(rest); is_digits(token)) numbers.push_back(token);
  }
  for (const Language language : kLanguages) {
    RuleChoice choice = RuleChoice::exactly(*set);
    choice.set = set;
    for (const Rule& rule : all_rules()) {
      if (const std::optional<int> value = told_value(rule, text, language, numbers))
        choice.changes[&rule] = *value;
    }
    const GameRules told = game_rules_of(choice);
    if (described(told).in(language) == text || described_deal(told).in(language) == text) return choice;
  }
  throw InputError(msg::unreadable_rules(quote(whole)));
}

}  // namespace faceup::core::durak
