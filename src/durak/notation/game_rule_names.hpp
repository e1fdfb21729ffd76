#pragma once

#include <string>
#include <string_view>

#include "durak/game/game_rules.hpp"
#include "durak/notation/rule_names.hpp"

namespace faceup::core::durak {

// The rules of a whole game, and the name of the set that they started from.
struct NamedGameRules {
  std::string_view name = kClassicSet.name;
  GameRules rules{};

  [[nodiscard]] constexpr NamedRules of_positions() const { return {name, rules.rules}; }
};

// What `choice` leaves open is as in the classic game.
NamedGameRules game_rules_of(const RuleChoice& choice);

// The pack of a text that names none and hides no card: the usual one, unless the cards do not fit it or are
// the whole of the smallest.
int pack_of(CardSet cards);

// The options that give these rules: "--rules transfer --first-limit 5 --pack 24".
std::string options_text(const NamedGameRules& set);

// What must follow a position or view for it to read back under these rules: "  # --rules transfer", or
// nothing for the default ones. `name_pack` is for cards that would suggest another pack than the usual.
std::string rules_comment(const NamedGameRules& set, bool name_pack = false);
// The same with the default rules named too, as a file that is kept should have them.
std::string full_rules_comment(const NamedGameRules& set, bool name_pack = false);

// For people.
Message described(const NamedGameRules& set);

// Throws InputError unless the pack holds two hands and the face-up card.
void check_dealable(const GameRules& rules);

}  // namespace faceup::core::durak
