#pragma once

#include <functional>

#include "api/arguments.hpp"
#include "api/json/json.hpp"
#include "durak/notation/rule_names.hpp"

// The table of Durak's rules as options and as JSON.
namespace faceup::core::api {

// The set, and the rules up to that scope.
OptionList rule_options(durak::Rule::Scope widest);
inline OptionList durak_rule_options() { return rule_options(durak::Rule::Scope::kStock); }
inline OptionList game_rule_options() { return rule_options(durak::Rule::Scope::kHouse); }

durak::RuleChoice read_rule_choice(const Arguments& arguments,
                                   const OptionList& rules = durak_rule_options());
inline durak::RuleChoice read_game_rule_choice(const Arguments& arguments) {
  return read_rule_choice(arguments, game_rule_options());
}

// A number, a word, true or false, or null for no limit.
Json rule_json(const durak::Rule& rule, const durak::GameRules& rules);
// Adds the set's name, and each rule that is `wanted` and has a value.
void add_rules(Json& json, const durak::GameRules& rules,
               const std::function<bool(const durak::Rule&)>& wanted);
// The options that give these rules, each as text: the set's name, and what differs from the set.
Json rule_options_json(const durak::GameRules& rules);

}  // namespace faceup::core::api
