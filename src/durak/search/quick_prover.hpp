#pragma once

#include <cstdint>

#include "durak/search/node.hpp"

namespace faceup::core::durak::search {

// A short depth-first search for plain wins, below the proof-number search. It needs no estimates, keys
// or table, so a step costs a small part of a node.
//
// The winner keeps to a simple style: he never takes or transfers, and attacks with whole ranks. The
// opponent has every move, and at times more. So a win that is found is a win, and a failure says nothing.
//
// Who draws what depends on the sizes of the hands alone. So the same search runs through a stock, but for
// the rules that take an empty hand as the end.

struct QuickResult {
  bool won = false;   // the attacker is shown to win
  Cards refuted = 0;  // he is shown to lose by playing any of these, alone or with others
  int steps = 0;      // what that took
};

// In both, `node` is a kLead or kThrow, and the game is not over.
QuickResult prove_attack(const Node& node, const Setting& setting);
QuickResult refute_attacks(const Node& node, const Setting& setting);

}  // namespace faceup::core::durak::search
