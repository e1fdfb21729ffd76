#include "durak/notation/rule_table.hpp"

#include <algorithm>
#include <array>

#include "messages/game_rules.hpp"
#include "messages/help_options.hpp"
#include "messages/notation.hpp"
#include "messages/words.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

std::string number_text(int value) { return std::to_string(value); }

constexpr RuleSpelling kLimitSpelling{
    "N|none",
    [](std::string_view text) {
      if (equal_ignoring_case(text, "none")) return Rules::kNoLimit;
      const std::optional<std::uint64_t> limit = parse_whole_number(text);
      if (!limit || *limit < 1) throw InputError(msg::not_a_limit(quote(text)));
      return static_cast<int>(std::min<std::uint64_t>(*limit, Rules::kNoLimit));
    },
    limit_text};

constexpr std::array<std::string_view, 2> kBothOutWords{"draw", "attacker"};
constexpr RuleSpelling kBothOutSpelling{"draw|attacker",
                                        [](std::string_view text) {
                                          for (const int value : {0, 1}) {
                                            if (equal_ignoring_case(text, kBothOutWords.at(value)))
                                              return value;
                                          }
                                          throw InputError(msg::not_a_both_out_rule(quote(text)));
                                        },
                                        [](int value) { return std::string(kBothOutWords.at(value)); }};

constexpr RuleSpelling kHandSpelling{"N",
                                     [](std::string_view text) {
                                       const std::optional<std::uint64_t> size = parse_whole_number(text);
                                       if (!size || *size < 1 || *size >= kCardCount)
                                         throw InputError(msg::not_a_hand_size(quote(text)));
                                       return static_cast<int>(*size);
                                     },
                                     number_text};

constexpr RuleSpelling kPackSpelling{"24|36|52",
                                     [](std::string_view text) {
                                       for (const int size : {kSmallestPack, kUsualPack, kCardCount}) {
                                         if (text == number_text(size)) return size;
                                       }
                                       throw InputError(msg::not_a_pack(quote(text)));
                                     },
                                     number_text};

template <auto Field>
std::optional<int> value_of(const GameRules& rules) {
  return rules.*Field;
}

template <auto Field>
void set_value(GameRules& rules, int value) {
  rules.*Field = value;
}

using Scope = Rule::Scope;

constexpr std::array kRuleTable{
    Rule{"limit", "limit", "limit", Scope::kSet, kLimitSpelling, "1|2|3|4|5|6|none", &msg::help_limit,
         value_of<&Rules::limit>, set_value<&Rules::limit>,
         [](int limit) { return limit == Rules::kNoLimit ? msg::rule_no_limit() : msg::rule_limit(limit); }},
    Rule{"both_out", "both-out", "both_out", Scope::kSet, kBothOutSpelling, kBothOutSpelling.forms,
         &msg::help_both_out,
         [](const GameRules& rules) { return std::optional(static_cast<int>(rules.both_out)); },
         [](GameRules& rules, int value) { rules.both_out = static_cast<BothOut>(value); },
         [](int value) { return value == 0 ? msg::rule_both_out_draw() : msg::rule_both_out_attacker(); }},
    Rule{"hand", "hand", "hand_size", Scope::kStock, kHandSpelling, "", &msg::help_hand,
         value_of<&Rules::hand>, set_value<&Rules::hand>, [](int size) { return msg::rule_hand(size); }},
    Rule{"first_limit", "first-limit", "first_limit", Scope::kWholeGame, kLimitSpelling, "5",
         &msg::help_first_limit, value_of<&GameRules::first_limit>,
         [](GameRules& rules, int limit) {
           rules.first_limit = limit == rules.limit ? std::nullopt : std::optional(limit);
         },
         [](int limit) {
           return limit == Rules::kNoLimit ? msg::with_no_first_limit() : msg::with_first_limit(limit);
         }},
    Rule{"pack", "pack", "pack", Scope::kWholeGame, kPackSpelling, kPackSpelling.forms, &msg::help_pack,
         value_of<&GameRules::pack>, set_value<&GameRules::pack>,
         [](int size) { return msg::with_pack(size); }},
};

}  // namespace

std::string limit_text(int limit) { return limit == Rules::kNoLimit ? "none" : number_text(limit); }

bool Rule::changed(const GameRules& rules) const {
  const auto is_its_set = [&](const GameRules& named) { return named.name() == rules.name(); };
  return get(rules) != get(*std::find_if(kRuleSets.begin(), kRuleSets.end(), is_its_set));
}

std::span<const Rule> all_rules() { return kRuleTable; }

}  // namespace faceup::core::durak
