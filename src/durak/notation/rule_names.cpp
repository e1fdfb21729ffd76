#include "durak/notation/rule_names.hpp"

#include <algorithm>
#include <cstdint>

#include "cards/card.hpp"
#include "messages/notation.hpp"
#include "messages/words.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

int read_pack_size(std::string_view text) {
  for (const int size : {24, 36, kCardCount}) {
    if (text == std::to_string(size)) return size;
  }
  throw InputError(msg::not_a_pack(quote(text)));
}

template <typename Value>
void fill(std::optional<Value>& gap, const std::optional<Value>& value) {
  if (!gap) gap = value;
}

}  // namespace

RuleChoice RuleChoice::over(const RuleChoice& weaker) const {
  RuleChoice choice = *this;
  if (!set || !weaker.set || set->name == weaker.set->name) {
    fill(choice.set, weaker.set);
    fill(choice.limit, weaker.limit);
    fill(choice.both_out, weaker.both_out);
  }
  fill(choice.hand, weaker.hand);
  fill(choice.first_limit, weaker.first_limit);
  fill(choice.pack, weaker.pack);
  return choice;
}

bool RuleChoice::contradicts(const RuleChoice& other) const {
  const auto differ = [](const auto& a, const auto& b) { return a && b && *a != *b; };
  return (set && other.set && set->name != other.set->name) || differ(limit, other.limit) ||
         differ(both_out, other.both_out) || differ(hand, other.hand) ||
         differ(first_limit, other.first_limit) || differ(pack, other.pack);
}

bool RuleChoice::read(std::string_view name, std::string_view value) {
  if (equal_ignoring_case(name, "rules")) {
    set = read_rule_set(value);
  } else if (equal_ignoring_case(name, "limit")) {
    limit = read_limit(value);
  } else if (equal_ignoring_case(name, "both-out")) {
    both_out = read_both_out(value);
  } else if (equal_ignoring_case(name, "hand")) {
    hand = read_hand_size(value);
  } else if (equal_ignoring_case(name, "first-limit")) {
    first_limit = read_limit(value);
  } else if (equal_ignoring_case(name, "pack")) {
    pack = read_pack_size(value);
  } else {
    return false;
  }
  return true;
}

std::optional<NamedRules> find_rule_set(std::string_view name) {
  for (const NamedRules& set : kRuleSets) {
    if (name == set.name) return set;
  }
  // In the order of kRuleSets.
  static const Vocabulary kNames{"contest олимпиадн|ые|ый olimpiada",
                                 "classic podkidno|y|i|j подкидной классический klassik atmalı",
                                 "transfer perevodno|y|i|j переводной ötürməli"};
  if (const std::optional<int> set = kNames.find(name)) return kRuleSets.at(static_cast<std::size_t>(*set));
  return std::nullopt;
}

NamedRules read_rule_set(std::string_view name) {
  if (const std::optional<NamedRules> set = find_rule_set(name)) return *set;
  throw InputError(msg::not_a_rule_set(quote(name)));
}

int read_limit(std::string_view text) {
  if (equal_ignoring_case(text, "none")) return Rules::kNoLimit;
  const std::optional<std::uint64_t> limit = parse_whole_number(text);
  if (!limit || *limit < 1) throw InputError(msg::not_a_limit(quote(text)));
  return static_cast<int>(std::min<std::uint64_t>(*limit, Rules::kNoLimit));
}

BothOut read_both_out(std::string_view text) {
  for (const BothOut rule : {BothOut::kDraw, BothOut::kAttacker}) {
    if (equal_ignoring_case(text, word_for(rule))) return rule;
  }
  throw InputError(msg::not_a_both_out_rule(quote(text)));
}

int read_hand_size(std::string_view text) {
  const std::optional<std::uint64_t> size = parse_whole_number(text);
  if (!size || *size < 1 || *size >= kCardCount) throw InputError(msg::not_a_hand_size(quote(text)));
  return static_cast<int>(*size);
}

std::string limit_text(int limit) { return limit == Rules::kNoLimit ? "none" : std::to_string(limit); }

std::string options_text(const NamedRules& set) {
  const Rules usual = read_rule_set(set.name).rules;
  const Rules& rules = set.rules;
  std::string text = std::string("--rules ").append(set.name);
  if (rules.limit != usual.limit) text.append(" --limit ").append(limit_text(rules.limit));
  if (rules.both_out != usual.both_out) text.append(" --both-out ").append(word_for(rules.both_out));
  if (rules.hand != usual.hand) text.append(" --hand ").append(std::to_string(rules.hand));
  return text;
}

Message described(const NamedRules& set) {
  const Rules& rules = set.rules;
  std::vector<Argument> details{
      rules.limit == Rules::kNoLimit ? msg::rule_no_limit() : msg::rule_limit(rules.limit),
      rules.both_out == BothOut::kDraw ? msg::rule_both_out_draw() : msg::rule_both_out_attacker()};
  if (rules.hand != Rules{}.hand) details.emplace_back(msg::rule_hand(rules.hand));
  const auto* name = set.name == kContestSet.name ? &msg::set_contest : &msg::set_classic;
  if (set.name == kTransferSet.name) name = &msg::set_transfer;
  return msg::rules_described((*name)(), joined(std::move(details), ", "));
}

}  // namespace faceup::core::durak
