#include "api/durak/rules.hpp"

#include <string>

#include "messages/help_options.hpp"
#include "text/words.hpp"

namespace faceup::core::api {

OptionList rule_options(durak::Rule::Scope widest) {
  OptionList options{{"rules", "NAME", msg::help_durak_rules}};
  for (const durak::Rule& rule : durak::all_rules()) {
    if (rule.scope <= widest) options.push_back({rule.field, rule.spelling.forms, *rule.help});
  }
  return options;
}

durak::RuleChoice read_rule_choice(const Arguments& arguments, const OptionList& rules) {
  durak::RuleChoice choice;
  for (const Option& rule : rules) {
    const std::optional<std::string_view> text = arguments.text(rule);
    try {
      if (text) choice.read(spelled(rule.name, Spelling::kCommandLine).substr(2), *text);
    } catch (const InputError& error) {
      arguments.refuse_for(rule, error);
    }
  }
  return choice;
}

Json rule_json(const durak::Rule& rule, const durak::GameRules& rules) {
  if (rule.is_switch()) return rule.get(rules) == 1;
  const std::string text = rule.text(rules);
  if (const std::optional<std::uint64_t> number = parse_whole_number(text)) return *number;
  return text == "none" ? Json() : Json(text);
}

void add_rules(Json& json, const durak::GameRules& rules,
               const std::function<bool(const durak::Rule&)>& wanted) {
  json.add("rules", rules.name());
  for (const durak::Rule& rule : durak::all_rules()) {
    if (rule.get(rules) && wanted(rule)) json.add(rule.field, rule_json(rule, rules));
  }
}

Json rule_options_json(const durak::GameRules& rules) {
  Json json = Json::object();
  for (const auto& [option, value] : options_of(rules)) json.add(option, value);
  return json;
}

}  // namespace faceup::core::api
