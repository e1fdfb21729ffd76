#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "durak/notation/rule_table.hpp"

// Rules as people choose them and as faceup tells them.
namespace faceup::core::durak {

// What a user, or a text, has said about the rules.
struct RuleChoice {
  std::optional<GameRules> set{};
  std::map<const Rule*, int> changes{};  // in the table's order

  // A choice that leaves nothing about a position to the text.
  static RuleChoice exactly(const Rules& rules);

  // The chosen set, or else `usual`, with the chosen changes.
  [[nodiscard]] GameRules over(const GameRules& usual) const;
  // This choice, with its gaps filled from `weaker`. Changes that `weaker` made to another set are dropped.
  [[nodiscard]] RuleChoice over(const RuleChoice& weaker) const;
  // Whether the two give some rule different values.
  [[nodiscard]] bool contradicts(const RuleChoice& other) const;

  [[nodiscard]] bool has(std::string_view option) const;
  // Sets the rule of an option, such as "both-out". False if there is no such rule. Throws InputError.
  bool read(std::string_view option, std::string_view value);
};

// What `choice` leaves open is as in the classic game.
inline GameRules game_rules_of(const RuleChoice& choice) { return choice.over(kClassicSet); }

// The same for a game that faceup deals, in which the lowest trump leads unless told otherwise. Throws as
// `check_dealable` does.
GameRules dealing_rules_of(const RuleChoice& choice);

// The pack of a text that hides no card. Unless it is chosen it is the usual one, or another where the cards
// do not fit that, or are the whole of the smallest.
int pack_of(CardSet cards, const RuleChoice& choice);

// Throws InputError unless so many can play by these rules, and the pack holds their hands. Two need a
// face-up card too.
void check_dealable(const GameRules& rules);

// The set that a word names, in any language and letter case. The second throws InputError for any other.
std::optional<GameRules> find_rule_set(std::string_view name);
GameRules read_rule_set(std::string_view name);

// All that `RuleChoice::read` knows: "--rules, --limit, ...".
std::string option_names();

// The options that give these rules, without their dashes: the set, and what differs from it.
std::vector<std::pair<std::string_view, std::string>> options_of(const GameRules& rules);
// "--rules transfer --first-limit 5 --pack 24".
std::string options_text(const GameRules& rules);

// What must follow a position or view for it to read back under these rules: "  # --rules transfer", or
// nothing for the default ones. `name_pack` is for cards that would suggest another pack than the usual.
std::string rules_comment(const GameRules& rules, bool name_pack = false);
// The same with the default rules named too, as a file that is kept should have them.
std::string full_rules_comment(const GameRules& rules, bool name_pack = false);

// For people: "classic (limit 6 a round, a draw if both go out), a pack of 24".
Message described(const GameRules& rules);
// The same for a game that faceup deals, where it goes without saying that the lowest trump leads.
Message described_deal(GameRules rules);

}  // namespace faceup::core::durak
