#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "durak/rules/rules.hpp"
#include "text/message.hpp"

namespace faceup::core::durak {

// Rules, and the name of the set that they started from.
struct NamedRules {
  std::string_view name;
  Rules rules;
};

inline constexpr NamedRules kContestSet{"contest", kContestRules};
inline constexpr NamedRules kClassicSet{"classic", kClassicRules};
inline constexpr NamedRules kTransferSet{"transfer", kTransferRules};
inline constexpr std::array kRuleSets{kContestSet, kClassicSet, kTransferSet};

// What a user, or a text, has said about the rules.
struct RuleChoice {
  std::optional<NamedRules> set{};
  std::optional<int> limit{};
  std::optional<BothOut> both_out{};
  std::optional<int> hand{};
  // Only a whole game has a use for these two.
  std::optional<int> first_limit{}, pack{};

  // A choice that leaves nothing to the text.
  static constexpr RuleChoice exactly(const Rules& rules) {
    return {rules.transfers ? kTransferSet : kClassicSet, rules.limit, rules.both_out, rules.hand};
  }

  // The chosen set, or else `usual`, with the chosen changes.
  [[nodiscard]] constexpr NamedRules over(const NamedRules& usual) const {
    NamedRules chosen = set.value_or(usual);
    chosen.rules.limit = limit.value_or(chosen.rules.limit);
    chosen.rules.both_out = both_out.value_or(chosen.rules.both_out);
    chosen.rules.hand = hand.value_or(chosen.rules.hand);
    return chosen;
  }

  // This choice, with its gaps filled from `weaker`. Changes that `weaker` made to another set are dropped.
  [[nodiscard]] RuleChoice over(const RuleChoice& weaker) const;

  // Whether the two give some rule different values.
  [[nodiscard]] bool contradicts(const RuleChoice& other) const;

  // Sets the rule of the option `name`, such as "both-out". False if there is no such rule.
  bool read(std::string_view name, std::string_view value);
};

// The options that `RuleChoice::read` knows.
inline constexpr std::string_view kRuleOptions =
    "--rules, --limit, --both-out, --hand, --first-limit, --pack";

// The set that a word names, in any language.
std::optional<NamedRules> find_rule_set(std::string_view name);

// Each reader takes any letter case and throws InputError.
NamedRules read_rule_set(std::string_view name);
// A number from 1, or "none".
int read_limit(std::string_view text);
// "draw" or "attacker".
BothOut read_both_out(std::string_view text);
// A number from 1 to 51.
int read_hand_size(std::string_view text);

// What `read_limit` reads back. Proof files hold it, so it cannot change.
std::string limit_text(int limit);

constexpr std::string_view word_for(BothOut both_out) {
  return both_out == BothOut::kDraw ? "draw" : "attacker";
}

// The options that give these rules: "--rules transfer --hand 4".
std::string options_text(const NamedRules& set);

// For people: "classic (limit 6 a round, a draw if both go out)".
Message described(const NamedRules& set);

}  // namespace faceup::core::durak
