#pragma once

#include <algorithm>
#include <vector>

#include "cards/random.hpp"
#include "durak/game/state.hpp"
#include "durak/player/hand_odds.hpp"
#include "durak/player/learnt/network.hpp"

// What the networks think, in under a microsecond a question.
namespace faceup::core::durak::learnt {

template <class Numbers>
std::size_t index_of_best(const Numbers& merits) {
  return std::max_element(merits.begin(), merits.end()) - merits.begin();
}

// For each move, what it is likely to gain over the others, as a part of a won game. Only differences count.
std::vector<double> move_merits(const View& view, const std::vector<Move>& moves, const Mind& mind = {});

// The index of the best of some candidates or, above a temperature of 0, of a random one: a move that is
// worse by the temperature is chosen e times less often.
std::size_t policy_choice(const View& view, const std::vector<Move>& moves, double temperature,
                          Random& random, const Mind& mind = {});

// The expected scores between two rounds, where `stock` was the stock before the last draw. The critic sees
// every card, so a player may ask it only about layouts that he has made up.
Scores expected_scores(const GameState& layout, CardSet stock, const Mind& mind = {});
// Those of seats with these logarithms of their weights for being the fool.
Scores scores_by_weight(const Scene& scene, const BySeat<double>& logarithms);

// For each other seat and unseen card, the card's weight for being in that hand: see HandOdds.
CardWeights card_weights(const View& view);

// The same on every platform, which std::exp is not. Within 0.1% for powers from -10 to 10.
double exponential(double power);

}  // namespace faceup::core::durak::learnt
