#pragma once

#include <cstdint>

#include "api/durak/deal.hpp"
#include "api/durak/rules.hpp"
#include "durak/notation/game_rule_names.hpp"
#include "durak/player/method.hpp"
#include "messages/help_options.hpp"

// The options of whole games and their players.
namespace faceup::core::api {

inline constexpr Option kFirstLimit{"first_limit", "N|none", msg::help_first_limit};
inline constexpr Option kPlaySeed = kDealSeed;

// Of an opponent, and of advice.
inline constexpr int kPlayingLevel = 4, kAdvisingLevel = durak::kHighestLevel;
inline constexpr Option kLevel{"level", "N", msg::help_level, durak::kLowestLevel, durak::kHighestLevel};
inline constexpr Option kAdviceLevel = kLevel.with_help(msg::help_advice_level);

inline OptionList game_rule_options() { return durak_rule_options() + OptionList{kFirstLimit, kPack}; }

inline durak::RuleChoice read_game_rule_choice(const Arguments& arguments) {
  durak::RuleChoice choice = read_rule_choice(arguments);
  choice.first_limit = arguments.read(kFirstLimit, durak::read_limit);
  if (const auto pack = arguments.choice(kPack)) choice.read(kPack.name, *pack);
  return choice;
}

// For a game that is to be dealt.
inline durak::NamedGameRules read_dealing_rules(const Arguments& arguments) {
  const durak::NamedGameRules rules = durak::game_rules_of(read_game_rule_choice(arguments));
  check_dealable(rules.rules);
  return rules;
}

inline int read_level(const Arguments& arguments, int usual) {
  return static_cast<int>(arguments.whole_number(kLevel).value_or(usual));
}

inline std::uint64_t read_seed(const Arguments& arguments) {
  return arguments.whole_number(kPlaySeed).value_or(1);
}

}  // namespace faceup::core::api
