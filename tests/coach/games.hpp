#pragma once

#include <cstdint>
#include <vector>

#include "cards/random.hpp"
#include "durak/notation/record.hpp"

namespace faceup::core::durak {

// Each rule set, pack and first limit comes up in a few seeds.
inline GameRules rules_for(std::uint64_t seed) {
  RuleChoice choice{kRuleSets.at(seed % kRuleSets.size())};
  if (seed % 4 == 1) choice.read("pack", "24");
  if (seed % 4 == 2) choice.read("pack", "52");
  if (seed % 5 == 0) choice.read("first-limit", "2");
  if (seed % 2 == 0) choice.read("lead", "lowest-trump");
  return game_rules_of(choice);
}

inline View view_to_move(const Record& record) {
  const GameState state = record.last().at_choice();
  return state.view(state.mover);
}

inline View read_view(std::string_view line, const RuleChoice& choice) {
  return view_to_move(read_view(read_noted_line(line), choice));
}

// Played to its end by `choose(view)`.
template <typename Choose>
Record played_game(const GameRules& rules, std::uint64_t seed, const Choose& choose) {
  Game game(rules, seed);
  while (!game.scores()) game.play(choose(game.view()));
  return record_of(game);
}

inline Record random_game(std::uint64_t seed) {
  Random random(seed);
  return played_game(rules_for(seed), seed, [&random](const View& view) {
    const std::vector<Move> moves = legal_moves(view);
    return moves[random.next() % moves.size()];
  });
}

}  // namespace faceup::core::durak
