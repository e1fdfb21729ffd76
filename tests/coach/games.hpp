#pragma once

#include <cstdint>
#include <vector>

#include "cards/random.hpp"
#include "durak/notation/record.hpp"

namespace faceup::core::durak {

// Each rule set, pack and first limit comes up in a few seeds.
inline NamedGameRules rules_for(std::uint64_t seed) {
  RuleChoice choice{kRuleSets.at(seed % kRuleSets.size())};
  if (seed % 4 == 1) choice.pack = 24;
  if (seed % 4 == 2) choice.pack = kCardCount;
  if (seed % 5 == 0) choice.first_limit = 2;
  return game_rules_of(choice);
}

// Played to its end by `choose(view)`.
template <typename Choose>
Record played_game(const NamedGameRules& rules, std::uint64_t seed, const Choose& choose) {
  Game game(rules.rules, seed);
  while (!game.score()) game.play(choose(game.view()));
  return record_of(game, rules.name);
}

inline Record random_game(std::uint64_t seed) {
  Random random(seed);
  return played_game(rules_for(seed), seed, [&random](const View& view) {
    const std::vector<Move> moves = legal_moves(view);
    return moves[random.next() % moves.size()];
  });
}

}  // namespace faceup::core::durak
