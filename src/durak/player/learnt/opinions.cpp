#include "durak/player/learnt/opinions.hpp"

#include <algorithm>

#include "durak/player/hand_odds.hpp"
#include "durak/player/learnt/layout_features.hpp"
#include "durak/player/learnt/network.hpp"
#include "durak/player/learnt/view_features.hpp"

namespace faceup::core::durak::learnt {
namespace {

// The belief was learnt from faceup's own games. Others play otherwise, so it is trusted a little less.
constexpr double kTrustInBelief = 0.85;

// The networks learnt with a perfect memory. So where discards are forgotten, they are asked about several
// guesses at them.
std::vector<View> guesses_at_discards(const View& view) {
  constexpr int kGuesses = 12;
  constexpr double kTrumpWeight = 0.5;  // players hold on to them
  std::vector<double> weights;
  for (const Card card : view.unseen()) weights.push_back(card.suit() == view.trump ? kTrumpWeight : 1);
  const HandOdds odds(weights, view.forgotten());
  Random random(view.unseen().bits());
  std::vector<View> guesses(kGuesses, view);
  for (View& guess : guesses) {
    const std::vector<bool> gone = odds.sample(random);
    std::size_t index = 0;
    for (const Card card : view.unseen()) {
      if (gone[index++]) guess.gone.insert(card);
    }
  }
  return guesses;
}

// Adds `share` of each move's merit.
void add_merits(const View& view, const std::vector<Move>& moves, double share, std::vector<double>& merits) {
  const auto& policy = shipped_networks().policy;
  const ViewFeatures features(view);
  const auto context = policy.read(features.subject());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    merits[i] += share * kPolicyUnit * policy.rate(context, features.of_move(moves[i]));
  }
}

}  // namespace

double exponential(double power) {
  const double small = std::clamp(power, -60.0, 60.0) / 1024;
  double result = 1 + small + small * small / 2;
  for (int i = 0; i < 10; ++i) result *= result;
  return result;
}

std::vector<double> move_merits(const View& view, const std::vector<Move>& moves) {
  std::vector<double> merits(moves.size());
  if (view.forgotten() == 0) {
    add_merits(view, moves, 1, merits);
    return merits;
  }
  const std::vector<View> guesses = guesses_at_discards(view);
  for (const View& guess : guesses) add_merits(guess, moves, 1 / static_cast<double>(guesses.size()), merits);
  return merits;
}

std::size_t policy_choice(const View& view, const std::vector<Move>& moves, double temperature,
                          Random& random) {
  std::vector<double> merits = move_merits(view, moves);
  const std::size_t best = index_of_best(merits);
  if (temperature == 0) return best;
  const double top = merits[best];
  double total = 0;
  for (double& merit : merits) total += merit = exponential((merit - top) / temperature);
  // The best move has the low numbers, so that one number gives like choices in like views.
  double left = random_fraction(random) * total - 1;
  for (std::size_t move = 0; move < moves.size() && left >= 0; ++move) {
    if (move != best && (left -= merits[move]) < 0) return move;
  }
  return best;
}

double expected_score(const GameState& layout, Seat seat) {
  const auto& critic = shipped_networks().critic;
  const double odds = critic.rate(critic.read(layout_features(layout)), Features());
  return 1 / (1 + exponential(seat == layout.attacker ? -odds : odds));
}

std::vector<double> card_weights(const View& view) {
  const auto& belief = shipped_networks().belief;
  const std::vector<View> guesses = view.forgotten() == 0 ? std::vector{view} : guesses_at_discards(view);
  std::vector<double> weights(view.unseen().size());  // at first their logarithms
  for (const View& guess : guesses) {
    const ViewFeatures features(guess);
    const auto context = belief.read(features.subject());
    std::size_t index = 0;
    for (const Card card : view.unseen()) {
      weights[index++] +=
          belief.rate(context, features.of_unseen(card)) / static_cast<double>(guesses.size());
    }
  }
  for (double& weight : weights) weight = exponential(std::clamp(kTrustInBelief * weight, -10.0, 10.0));
  return weights;
}

}  // namespace faceup::core::durak::learnt
