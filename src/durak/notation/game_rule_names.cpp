#include "durak/notation/game_rule_names.hpp"

#include "messages/game_rules.hpp"
#include "text/input_error.hpp"

namespace faceup::core::durak {

NamedGameRules game_rules_of(const RuleChoice& choice) {
  const NamedRules set = choice.over(kClassicSet);
  NamedGameRules game{set.name, {.rules = set.rules}};
  game.rules.pack = choice.pack.value_or(game.rules.pack);
  if (choice.first_limit != set.rules.limit) game.rules.first_limit = choice.first_limit;
  return game;
}

int pack_of(CardSet cards) {
  if (cards == GameRules{.pack = 24}.cards()) return 24;
  return GameRules{}.cards().contains_all(cards) ? GameRules{}.pack : kCardCount;
}

std::string options_text(const NamedGameRules& set) {
  const GameRules& rules = set.rules;
  std::string text = options_text(set.of_positions());
  if (rules.first_limit) text.append(" --first-limit ").append(limit_text(*rules.first_limit));
  if (rules.pack != GameRules{}.pack) text.append(" --pack ").append(std::to_string(rules.pack));
  return text;
}

std::string rules_comment(const NamedGameRules& set, bool name_pack) {
  const bool usual = set.name == kClassicSet.name && set.rules == GameRules{} && !name_pack;
  return usual ? "" : full_rules_comment(set, name_pack);
}

std::string full_rules_comment(const NamedGameRules& set, bool name_pack) {
  const bool unnamed = name_pack && set.rules.pack == GameRules{}.pack;
  return "  # " + options_text(set) + (unnamed ? " --pack " + std::to_string(set.rules.pack) : "");
}

Message described(const NamedGameRules& set) {
  const GameRules& rules = set.rules;
  Message text = described(set.of_positions());
  if (rules.first_limit) {
    text = *rules.first_limit == Rules::kNoLimit ? msg::with_no_first_limit(text)
                                                 : msg::with_first_limit(text, *rules.first_limit);
  }
  return rules.pack == GameRules{}.pack ? text : msg::with_pack(text, rules.pack);
}

void check_dealable(const GameRules& rules) {
  if (2 * rules.rules.hand >= rules.pack) throw InputError(msg::pack_too_small(rules.pack, rules.rules.hand));
}

}  // namespace faceup::core::durak
