#pragma once

#include <cstddef>
#include <vector>

#include "durak/notation/record.hpp"

// Luck is measured where it happens, as GNU Backgammon does for a roll: the chances with the cards that came,
// less their mean over all that could have come.
namespace faceup::core::durak {

struct Luck {
  std::size_t after_move = 0;  // 0 for the deal
  BySeat<CardSet> cards{};     // that came, as far as the record shows them
  Scores gains{};
};

// At the deal, if the record begins there, and at each draw of which it shows a card that was not known.
std::vector<Luck> luck_in(const Record& record);

// What the critic expects between two rounds, as a mean over so many ways to lay out the `unknown` cards.
Scores mean_scores(const GameState& state, CardSet unknown, int layouts);

}  // namespace faceup::core::durak
