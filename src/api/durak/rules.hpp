#pragma once

#include "api/arguments.hpp"
#include "api/json/json.hpp"
#include "durak/notation/game_rule_names.hpp"

// Durak's rules as options.
namespace faceup::core::api {

OptionList durak_rule_options();

// `rules` may also name those that only a whole game has.
durak::RuleChoice read_rule_choice(const Arguments& arguments,
                                   const OptionList& rules = durak_rule_options());

// The options that give these rules, each as text: the set's name, and what differs from the set.
Json rule_options_json(const durak::NamedGameRules& rules);

}  // namespace faceup::core::api
