#pragma once

#include <cstdint>

#include "api/durak/deal.hpp"
#include "api/durak/rules.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/player/method.hpp"
#include "messages/help_options.hpp"

// The options of whole games and their players.
namespace faceup::core::api {

inline constexpr Option kPlaySeed = kDealSeed;

// Of an opponent, and of advice.
inline constexpr int kPlayingLevel = 4, kAdvisingLevel = durak::kHighestLevel;
inline constexpr Option kLevel{"level", "N", msg::help_level, durak::kLowestLevel, durak::kHighestLevel};
inline constexpr Option kAdviceLevel = kLevel.with_help(msg::help_advice_level);

// For a game that is to be dealt.
inline durak::GameRules read_dealing_rules(const Arguments& arguments) {
  return dealing_rules_of(read_game_rule_choice(arguments));
}

inline int read_level(const Arguments& arguments, int usual) {
  return static_cast<int>(arguments.whole_number(kLevel).value_or(usual));
}

inline std::uint64_t read_seed(const Arguments& arguments) {
  return arguments.whole_number(kPlaySeed).value_or(1);
}

}  // namespace faceup::core::api
