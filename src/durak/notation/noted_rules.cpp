#include "durak/notation/noted_rules.hpp"

#include <array>
#include <bit>
#include <vector>

#include "durak/notation/game_rule_names.hpp"
#include "messages/notation.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// Whether `text` begins with a rule and its value, whose dashes went astray: "-limit 4", "limit=4".
bool begins_with_bare_rule(std::string_view text) {
  std::string_view word = take_word(text);
  while (word.starts_with('-')) word.remove_prefix(1);
  const std::string_view name = take_until(word, '=');
  try {
    return RuleChoice{}.read(name, word.empty() ? take_word(text) : word);
  } catch (const InputError&) {
    return false;
  }
}

[[noreturn]] void refuse_option(std::string_view word) {
  throw InputError(msg::unknown_rule(quote(word), kRuleOptions));
}

// Every choice that a description of `set` with these numbers could stand for.
std::vector<RuleChoice> candidates(const NamedRules& set, const std::vector<int>& numbers) {
  // In the order in which a description has them.
  constexpr std::array kNumbered{&RuleChoice::limit, &RuleChoice::hand, &RuleChoice::first_limit,
                                 &RuleChoice::pack};
  std::vector<RuleChoice> choices;
  for (unsigned given = 0; given < 1U << kNumbered.size(); ++given) {
    if (static_cast<std::size_t>(std::popcount(given)) != numbers.size()) continue;
    RuleChoice choice{set, Rules::kNoLimit, {}, Rules{}.hand};
    auto number = numbers.begin();
    for (std::size_t rule = 0; rule < kNumbered.size(); ++rule) {
      if ((given >> rule & 1) != 0) choice.*kNumbered.at(rule) = *number++;
    }
    if (choice.pack && *choice.pack != 24 && *choice.pack != kCardCount) continue;
    for (const BothOut both_out : {BothOut::kDraw, BothOut::kAttacker}) {
      choice.both_out = both_out;
      choices.push_back(choice);
      if (!choice.first_limit) choices.emplace_back(choice).first_limit = Rules::kNoLimit;
    }
  }
  return choices;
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
    if (!choice.read(name, option->empty() ? take_word(comment) : *option)) refuse_option(word);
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
  const std::optional<NamedRules> set = find_rule_set(take_token(rest));
  if (!set) return std::nullopt;
  if (!has_token(rest) || rest == ".") return RuleChoice{set};

  std::vector<int> numbers;
  while (!rest.empty()) {
    const std::uint64_t number = parse_whole_number(take_token(rest)).value_or(0);
    if (number > 0 && number <= kCardCount) numbers.push_back(static_cast<int>(number));
  }
  for (const RuleChoice& choice : candidates(*set, numbers)) {
    const Message description = described(game_rules_of(choice));
    for (const Language language : kLanguages) {
      if (description.in(language) == text) return choice;
    }
  }
  throw InputError(msg::unreadable_rules(quote(whole)));
}

}  // namespace faceup::core::durak
