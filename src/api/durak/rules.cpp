#include "api/durak/rules.hpp"

#include <array>
#include <string>

#include "messages/help_options.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

// The notation reads and writes each of these by its name, since a comment in a file may give them too.
constexpr std::array kRules{
    Option{"rules", "NAME", msg::help_durak_rules},
    Option{"limit", "N|none", msg::help_limit},
    Option{"both_out", "draw|attacker", msg::help_both_out},
    Option{"hand", "N", msg::help_hand},
};

}  // namespace

OptionList durak_rule_options() { return {kRules.begin(), kRules.end()}; }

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

Json rule_options_json(const durak::NamedGameRules& rules) {
  const std::string options = options_text(rules);
  Json json = Json::object();
  for (std::string_view rest = options; !rest.empty();) {
    const std::string_view name = take_word(rest).substr(2);
    json.add(name, take_word(rest));
  }
  return json;
}

}  // namespace faceup::core::api
