#include "durak/notation/rule_table.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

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

// One of two words, for the values 0 and 1.
template <const std::string_view& Forms, const Phrase<1>& Refusal>
constexpr RuleSpelling kEitherSpelling{Forms,
                                       [](std::string_view text) {
                                         std::string_view second = Forms;
                                         if (equal_ignoring_case(text, take_until(second, '|'))) return 0;
                                         if (equal_ignoring_case(text, second)) return 1;
                                         throw InputError(Refusal(quote(text)));
                                       },
                                       [](int value) {
                                         std::string_view second = Forms;
                                         const std::string_view first = take_until(second, '|');
                                         return std::string(value == 0 ? first : second);
                                       }};

constexpr std::string_view kBothOutWords = "draw|attacker", kThrowersWords = "all|neighbours",
                           kLeadWords = "any|lowest-trump";

constexpr RuleSpelling kSwitchSpelling{"",
                                       [](std::string_view text) {
                                         if (text == "1" || equal_ignoring_case(text, "true")) return 1;
                                         if (text == "0" || equal_ignoring_case(text, "false")) return 0;
                                         throw InputError(msg::not_a_switch(quote(text)));
                                       },
                                       number_text};

constexpr RuleSpelling kPlayersSpelling{
    "N",
    [](std::string_view text) {
      const std::uint64_t count = parse_whole_number(text).value_or(0);
      if (count < 2 || count > kMostPlayers)
        throw InputError(msg::not_a_count_of_players(quote(text), kMostPlayers));
      return static_cast<int>(count);
    },
    number_text};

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
  if constexpr (std::is_same_v<decltype(Field), std::optional<int> GameRules::*>) {
    return rules.*Field;
  } else {
    return static_cast<int>(rules.*Field);
  }
}

template <auto Field>
void set_value(GameRules& rules, int value) {
  rules.*Field = static_cast<std::remove_reference_t<decltype(rules.*Field)>>(value);
}

using Scope = Rule::Scope;

constexpr std::array kRuleTable{
    Rule{"limit", "limit", "limit", Scope::kSet, kLimitSpelling, "1|2|3|4|5|6|none", &msg::help_limit,
         value_of<&Rules::limit>, set_value<&Rules::limit>,
         [](int limit) { return limit == Rules::kNoLimit ? msg::rule_no_limit() : msg::rule_limit(limit); }},
    Rule{"both_out", "both-out", "both_out", Scope::kSet,
         kEitherSpelling<kBothOutWords, msg::not_a_both_out_rule>, kBothOutWords, &msg::help_both_out,
         value_of<&Rules::both_out>, set_value<&Rules::both_out>,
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
    Rule{"players", "players", "players", Scope::kHouse, kPlayersSpelling, "2|3|4|5|6", &msg::help_players,
         value_of<&GameRules::players>, set_value<&GameRules::players>,
         [](int count) { return msg::with_players(count); }},
    Rule{"throwers", "throwers", "throwers", Scope::kHouse,
         kEitherSpelling<kThrowersWords, msg::not_a_throwers_rule>, kThrowersWords, &msg::help_throwers,
         value_of<&GameRules::throwers>, set_value<&GameRules::throwers>,
         [](int value) { return value == 0 ? msg::with_all_throwers() : msg::with_neighbours(); }},
    Rule{"lead", "lead", "lead", Scope::kHouse, kEitherSpelling<kLeadWords, msg::not_a_lead_rule>, kLeadWords,
         &msg::help_lead, value_of<&GameRules::lead>, set_value<&GameRules::lead>,
         [](int value) { return value == 0 ? msg::with_any_lead() : msg::with_lowest_trump(); }},
    Rule{"first_round_limit", "first-round-limit", "first_round_limit", Scope::kHouse, kLimitSpelling,
         "5|none", &msg::help_first_round_limit, value_of<&GameRules::first_round_limit>,
         set_value<&GameRules::first_round_limit>,
         [](int limit) {
           return limit == Rules::kNoLimit ? msg::with_no_first_round_limit()
                                           : msg::with_first_round_limit(limit);
         }},
    Rule{"no_first_transfer", "no-first-transfer", "no_first_transfer", Scope::kHouse, kSwitchSpelling, "0|1",
         &msg::help_no_first_transfer, value_of<&GameRules::no_first_transfer>,
         set_value<&GameRules::no_first_transfer>,
         [](int /*value*/) { return msg::with_no_first_transfer(); }},
};

}  // namespace

std::string limit_text(int limit) { return limit == Rules::kNoLimit ? "none" : number_text(limit); }

bool Rule::changed(const GameRules& rules) const {
  const auto is_its_set = [&](const GameRules& named) { return named.name() == rules.name(); };
  return get(rules) != get(*std::find_if(kRuleSets.begin(), kRuleSets.end(), is_its_set));
}

std::span<const Rule> all_rules() { return kRuleTable; }

}  // namespace faceup::core::durak
