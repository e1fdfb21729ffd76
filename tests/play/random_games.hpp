#pragma once

#include <algorithm>
#include <array>

#include "cards/random.hpp"
#include "durak/game/game.hpp"

namespace faceup::core::durak {

// Any rule set, pack and house rule, and now and then another size of hand.
inline GameRules random_game_rules(Random& random, int players = 2) {
  GameRules rules{
      std::array{kClassicRules, kTransferRules, kContestRules}[random.below(players == 2 ? 3 : 2)]};
  rules.pack = std::array{24, 36, 52}[random.below(3)];
  if (random.below(3) == 0) rules.first_limit = 1 + static_cast<int>(random.below(5));
  if (random.below(4) == 0) rules.hand = 1 + static_cast<int>(random.below(8));
  rules.players = players;
  if (players > 2 && random.below(3) == 0) rules.throwers = Throwers::kNeighbours;
  if (random.below(2) == 0) rules.lead = FirstLead::kLowestTrump;
  if (random.below(4) == 0) rules.first_round_limit = 1 + static_cast<int>(random.below(8));
  rules.no_first_transfer = random.below(4) == 0;
  rules.hand = std::min(rules.hand, rules.pack / players);
  return rules;
}

// Any legal move, but seldom a take, which would only make the hands grow.
inline Move random_move(const Game& game, Random& random) {
  const std::vector<Move> moves = game.legal_moves();
  const Move move = moves[random.below(moves.size())];
  return move.verb == Verb::kTake ? moves[random.below(moves.size())] : move;
}

// An unfinished game, some moves after the deal.
inline Game random_game(const GameRules& rules, Random& random) {
  Game game(rules, random.next());
  for (std::uint64_t left = random.below(3 * static_cast<std::uint64_t>(rules.pack)); left > 0; --left) {
    Game next = game;
    next.play(random_move(game, random));
    if (next.scores()) break;
    game = next;
  }
  return game;
}

}  // namespace faceup::core::durak
