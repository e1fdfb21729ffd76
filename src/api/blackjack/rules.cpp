#include "api/blackjack/rules.hpp"

#include "messages/help_options.hpp"
#include "messages/operations.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kRuleSet{"rules", "NAME", msg::help_blackjack_rules};
constexpr Option kNaturalPays{"natural_pays", "X", msg::help_natural_pays};

}  // namespace

OptionList blackjack_rule_options() {
  OptionList options{kRuleSet};
  for (const HouseRule& rule : kHouseRules) options.push_back(rule.option);
  return options + OptionList{kDoubleOn, kCharlie, kNaturalPays, kReserve};
}

blackjack::Rules read_blackjack_rules(const Arguments& arguments) {
  blackjack::Rules rules;
  rules.set = arguments.read(kRuleSet, blackjack::read_rule_set).value_or(rules.set);
  const auto require_casino = [&](const Option& option) {
    if (!rules.casino())
      throw OptionError(msg::needs_casino(arguments.name(option), arguments.name(kRuleSet)));
  };
  for (const HouseRule& rule : kHouseRules) {
    rules.*rule.is_on = arguments.flag(rule.option);
    if (rules.*rule.is_on) require_casino(rule.option);
  }
  if (const std::string_view totals = arguments.choice(kDoubleOn).value_or("any"); totals != "any") {
    require_casino(kDoubleOn);
    rules.double_on =
        totals == "9-11" ? blackjack::DoubleOn::kNineToEleven : blackjack::DoubleOn::kTenOrEleven;
  }
  rules.charlie = arguments.whole_number(kCharlie);
  if (rules.charlie) require_casino(kCharlie);
  if (const auto payout = arguments.read(kNaturalPays, blackjack::read_payout)) {
    // Libraries and the board pass the usual payout along with any rules.
    if (*payout != rules.natural_pays || arguments.spelling() == Spelling::kCommandLine) {
      require_casino(kNaturalPays);
    }
    rules.natural_pays = *payout;
  }
  rules.reserve = arguments.whole_number(kReserve).value_or(rules.reserve);
  return rules;
}

}  // namespace faceup::core::api
