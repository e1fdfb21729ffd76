#pragma once

#include <array>

#include "api/arguments.hpp"
#include "blackjack/rules.hpp"
#include "messages/blackjack.hpp"
#include "messages/help_options.hpp"

// Blackjack's rules as options.
namespace faceup::core::api {

// A rule of the casino that is either on or off.
struct HouseRule {
  Option option;
  bool blackjack::Rules::*is_on;
  const Phrase<0>* phrase;  // what people are told when it is on
};

inline constexpr Option kHitSoft17{"hit_soft_17", "", msg::help_hit_soft_17};

inline constexpr std::array kHouseRules{
    HouseRule{kHitSoft17, &blackjack::Rules::hit_soft_17, &msg::house_hit_soft_17},
    HouseRule{{"surrender", "", msg::help_surrender}, &blackjack::Rules::surrender, &msg::house_surrender},
    HouseRule{{"no_double_after_split", "", msg::help_no_double_after_split},
              &blackjack::Rules::no_double_after_split,
              &msg::house_no_double_after_split},
    HouseRule{{"resplit_aces", "", msg::help_resplit_aces},
              &blackjack::Rules::resplit_aces,
              &msg::house_resplit_aces},
    HouseRule{{"insurance", "", msg::help_insurance}, &blackjack::Rules::insurance, &msg::house_insurance},
    HouseRule{{"no_hole_card", "", msg::help_no_hole_card},
              &blackjack::Rules::no_hole_card,
              &msg::house_no_hole_card},
};

inline constexpr Option kDoubleOn{"double_on", "any|9-11|10-11", msg::help_double_on};
inline constexpr Option kCharlie{"charlie", "N", msg::help_charlie, blackjack::kShortestCharlie,
                                 blackjack::kLongestCharlie};
inline constexpr Option kReserve{"reserve", "N", msg::help_reserve, blackjack::kDealSize, SIZE_MAX};

OptionList blackjack_rule_options();

blackjack::Rules read_blackjack_rules(const Arguments& arguments);

// The contest's question has the contest's rules, and may change only how the dealer draws.
inline OptionList first_round_options() { return {kHitSoft17}; }

inline blackjack::Rules read_first_round_rules(const Arguments& arguments) {
  return {.set = blackjack::RuleSet::kContest, .hit_soft_17 = arguments.flag(kHitSoft17)};
}

}  // namespace faceup::core::api
