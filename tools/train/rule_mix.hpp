#pragma once

#include <array>

#include "cards/random.hpp"
#include "durak/rules/game_rules.hpp"

namespace faceup::train {

// The rules of a game of training: mostly those that most people play, and now and then anything.
inline core::durak::GameRules random_rules(core::Random& random, bool at_table) {
  using core::durak::BothOut, core::durak::FirstLead, core::durak::Rules, core::durak::Throwers;
  constexpr std::array kCounts{3, 3, 3, 4, 4, 4, 5, 6, 6};
  core::durak::GameRules rules;
  if (at_table) rules.players = kCounts.at(random.below(kCounts.size()));
  if (at_table && random.once_in(4)) rules.throwers = Throwers::kNeighbours;
  if (random.once_in(2)) rules.lead = FirstLead::kLowestTrump;
  rules.transfers = random.once_in(at_table ? 4 : 3);
  rules.no_first_transfer = rules.transfers && random.once_in(4);
  if (random.once_in(12)) rules.first_limit = 5;
  if (random.once_in(12)) rules.first_round_limit = 5;
  if (random.once_in(8)) rules.pack = random.once_in(2) || rules.players > 4 ? 52 : 24;
  if (!random.once_in(30)) return rules;
  rules.limit = random.once_in(2) ? Rules::kNoLimit : 2 + static_cast<int>(random.below(5));
  if (!at_table && random.once_in(2)) rules.both_out = BothOut::kAttacker;
  if (random.once_in(3))
    rules.hand = std::min(3 + static_cast<int>(random.below(6)), rules.pack / rules.players);
  return rules;
}

}  // namespace faceup::train
