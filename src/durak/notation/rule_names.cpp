#include "durak/notation/rule_names.hpp"

#include <algorithm>

#include "messages/game_rules.hpp"
#include "messages/notation.hpp"
#include "messages/words.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/vocabulary.hpp"

namespace faceup::core::durak {

RuleChoice RuleChoice::exactly(const Rules& rules) {
  RuleChoice choice{rules.transfers ? kTransferSet : kClassicSet};
  for (const Rule& rule : all_rules()) {
    if (!rule.of_whole_games()) choice.changes[&rule] = rule.get({rules}).value();
  }
  return choice;
}

GameRules RuleChoice::over(const GameRules& usual) const {
  GameRules chosen = set.value_or(usual);
  for (const auto& [rule, value] : changes) rule->set(chosen, value);
  return chosen;
}

RuleChoice RuleChoice::over(const RuleChoice& weaker) const {
  RuleChoice choice = *this;
  const bool same_set = !set || !weaker.set || set->name() == weaker.set->name();
  if (!set) choice.set = weaker.set;
  for (const auto& change : weaker.changes) {
    if (same_set || change.first->scope != Rule::Scope::kSet) choice.changes.insert(change);
  }
  return choice;
}

bool RuleChoice::contradicts(const RuleChoice& other) const {
  const auto differs = [&](const auto& change) {
    return other.changes.contains(change.first) && other.changes.at(change.first) != change.second;
  };
  return (set && other.set && set->name() != other.set->name()) ||
         std::any_of(changes.begin(), changes.end(), differs);
}

bool RuleChoice::has(std::string_view option) const {
  return std::any_of(changes.begin(), changes.end(),
                     [&](const auto& one) { return one.first->option == option; });
}

bool RuleChoice::read(std::string_view option, std::string_view value) {
  if (equal_ignoring_case(option, "rules")) {
    set = read_rule_set(value);
    return true;
  }
  for (const Rule& rule : all_rules()) {
    if (!equal_ignoring_case(option, rule.option)) continue;
    changes.insert_or_assign(&rule, rule.spelling.read(value));
    return true;
  }
  return false;
}

int pack_of(CardSet cards, const RuleChoice& choice) {
  if (choice.has("pack")) return game_rules_of(choice).pack;
  if (cards == cards_of_pack(kSmallestPack)) return kSmallestPack;
  return cards_of_pack(kUsualPack).contains_all(cards) ? kUsualPack : kCardCount;
}

void check_dealable(const GameRules& rules) {
  if (rules.players == 2) {
    if (2 * rules.hand >= rules.pack) throw InputError(msg::pack_too_small(rules.pack, rules.hand));
  } else if (rules.from_contest || rules.both_out != BothOut::kDraw) {
    throw InputError(msg::rules_for_two_only(rules.players));
  } else if (rules.players * rules.hand > rules.pack) {
    throw InputError(msg::too_many_players(rules.pack, rules.players, rules.hand));
  }
}

GameRules dealing_rules_of(const RuleChoice& choice) {
  GameRules rules = game_rules_of(choice);
  if (!choice.has("lead")) rules.lead = FirstLead::kLowestTrump;
  check_dealable(rules);
  return rules;
}

std::optional<GameRules> find_rule_set(std::string_view name) {
  for (const GameRules& set : kRuleSets) {
    if (name == set.name()) return set;
  }
  // In the order of kRuleSets.
  static const Vocabulary kNames{"contest олимпиадн|ые|ый olimpiada",
                                 "classic podkidno|y|i|j подкидной классический klassik atmalı",
                                 "transfer perevodno|y|i|j переводной ötürməli"};
  if (const std::optional<int> set = kNames.find(name)) return kRuleSets.at(static_cast<std::size_t>(*set));
  return std::nullopt;
}

GameRules read_rule_set(std::string_view name) {
  if (const std::optional<GameRules> set = find_rule_set(name)) return *set;
  throw InputError(msg::not_a_rule_set(quote(name)));
}

std::string option_names() {
  std::string names = "--rules";
  for (const Rule& rule : all_rules()) names.append(", --").append(rule.option);
  return names;
}

std::vector<std::pair<std::string_view, std::string>> options_of(const GameRules& rules) {
  std::vector<std::pair<std::string_view, std::string>> options{{"rules", std::string(rules.name())}};
  for (const Rule& rule : all_rules()) {
    if (rule.changed(rules)) options.emplace_back(rule.option, rule.text(rules));
  }
  return options;
}

std::string options_text(const GameRules& rules) {
  std::string text = "--rules " + std::string(rules.name());
  for (const Rule& rule : all_rules()) {
    if (rule.changed(rules))
      text.append(" --").append(rule.option).append(rule.is_switch() ? "" : ' ' + rule.text(rules));
  }
  return text;
}

std::string rules_comment(const GameRules& rules, bool name_pack) {
  const bool usual = rules.name() == kClassicSet.name() && rules == kClassicSet && !name_pack;
  return usual ? "" : full_rules_comment(rules, name_pack);
}

std::string full_rules_comment(const GameRules& rules, bool name_pack) {
  const bool unnamed = name_pack && rules.pack == kUsualPack;
  return "  # " + options_text(rules) + (unnamed ? " --pack " + std::to_string(rules.pack) : "");
}

Message described(const GameRules& rules) {
  std::vector<Argument> of_positions, of_game;
  for (const Rule& rule : all_rules()) {
    if (rule.scope != Rule::Scope::kSet && !rule.changed(rules)) continue;
    (rule.of_whole_games() ? of_game : of_positions).emplace_back(rule.described(rule.get(rules).value()));
  }
  const auto* name = rules.from_contest ? &msg::set_contest : &msg::set_classic;
  if (rules.transfers) name = &msg::set_transfer;
  Message text = msg::rules_described((*name)(), joined(std::move(of_positions), ", "));
  return of_game.empty() ? text : msg::rules_of_game(text, joined(std::move(of_game), ", "));
}

Message described_deal(GameRules rules) {
  const FirstLead lead = std::exchange(rules.lead, FirstLead::kAny);
  return lead == FirstLead::kAny ? msg::rules_of_game(described(rules), msg::with_any_lead())
                                 : described(rules);
}

}  // namespace faceup::core::durak
