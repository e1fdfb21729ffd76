#include "durak/player/learnt/opinions.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "durak/player/hand_odds.hpp"
#include "durak/player/learnt/layout_features.hpp"
#include "durak/player/learnt/view_features.hpp"

namespace faceup::core::durak::learnt {
namespace {

// The belief has met a few styles of play. There are others, so it is trusted a little less.
constexpr double kTrustInBelief = 0.9;

// The networks learnt with a perfect memory. So where cards are forgotten, they are asked about several
// guesses at them.
bool has_gaps(const View& view) { return view.forgotten() > 0 || view.forgot_face_up(); }

HandOdds odds_of_discards(const View& view) {
  constexpr double kTrumpWeight = 0.5;  // players hold on to them
  std::vector<double> weights;
  for (const Card card : view.unseen()) weights.push_back(card.suit() == view.trump ? kTrumpWeight : 1);
  return {std::move(weights), view.forgotten()};
}

void guess_discards(View& view, const HandOdds& odds, Random& random) {
  const HandOdds::Held gone = odds.sample(random);
  std::size_t index = 0;
  for (const Card card : view.unseen()) {
    if (gone[index++]) view.gone.insert(card);
  }
}

void guess_face_up(View& view, Random& random) {
  auto face_up = view.possible_face_ups().begin();
  for (auto skipped = random.below(view.possible_face_ups().size()); skipped > 0; --skipped) ++face_up;
  view.know_in_stock(0, *face_up);
}

// Nothing tells of such a hand but the rule of the first lead.
bool is_as_dealt(const View& view, Seat seat) {
  return view.cards_in_play() == view.rules.pack && view.seen[seat].evidence.size() == 0;
}

std::vector<View> guesses_at_gaps(const View& view) {
  constexpr std::size_t kGuesses = 12;
  Random random(view.unseen().bits());
  std::vector<View> guesses(kGuesses, view);
  HandOdds odds = odds_of_discards(view);
  for (View& guess : guesses) {
    if (guess.forgot_face_up()) {
      guess_face_up(guess, random);
      odds = odds_of_discards(guess);
    }
    guess_discards(guess, odds, random);
  }
  return guesses;
}

// Adds `share` of each move's merit.
void add_merits(const Mind& mind, const View& view, const std::vector<Move>& moves, double share,
                std::span<double> merits) {
  const ViewFeatures features(view);
  mind.ask(view, [&](const auto& networks) {
    const auto context = networks.policy.read(features.subject());
    for (std::size_t i = 0; i < moves.size(); ++i) {
      merits[i] += share * kPolicyUnit * networks.policy.rate(context, features.of_move(moves[i]));
    }
  });
}

// `merits` must be zeros.
void find_merits(const Mind& mind, const View& view, const std::vector<Move>& moves,
                 std::span<double> merits) {
  if (!has_gaps(view)) return add_merits(mind, view, moves, 1, merits);
  const std::vector<View> guesses = guesses_at_gaps(view);
  for (const View& guess : guesses)
    add_merits(mind, guess, moves, 1 / static_cast<double>(guesses.size()), merits);
}

}  // namespace

double exponential(double power) {
  const double small = std::clamp(power, -60.0, 60.0) / 1024;
  double result = 1 + small + small * small / 2;
  for (int i = 0; i < 10; ++i) result *= result;
  return result;
}

std::vector<double> move_merits(const View& view, const std::vector<Move>& moves, const Mind& mind) {
  std::vector<double> merits(moves.size());
  find_merits(mind, view, moves, merits);
  return merits;
}

std::size_t policy_choice(const View& view, const std::vector<Move>& moves, double temperature,
                          Random& random, const Mind& mind) {
  constexpr std::size_t kMostCandidates = 15 * kRankCount;  // every lead of the whole pack
  std::array<double, kMostCandidates> room;
  const std::span<double> merits(room.data(), moves.size());
  std::fill(merits.begin(), merits.end(), 0);
  find_merits(mind, view, moves, merits);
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

Scores expected_scores(const GameState& layout, CardSet stock, const Mind& mind) {
  BySeat<double> logarithms{};
  mind.ask(layout, [&](const auto& networks) {
    const auto& critic = networks.critic;
    for (Seat seat = 0; seat < layout.seats(); ++seat) {
      if (is_rated(layout, seat))
        logarithms[seat] = critic.rate(critic.read(layout_features(layout, seat, stock)), Features());
    }
  });
  return scores_by_weight(layout, logarithms);
}

Scores scores_by_weight(const Scene& scene, const BySeat<double>& logarithms) {
  Scores scores{};
  double total = 0;
  for (Seat seat = 0; seat < scene.seats(); ++seat) {
    if (!scene.out[seat]) total += scores[seat] = exponential(logarithms[seat]);
  }
  for (double& score : scores) score = 1 - score / total;
  return scores;
}

CardWeights card_weights(const View& view) {
  const std::vector<View> guesses = has_gaps(view) ? guesses_at_gaps(view) : std::vector{view};
  CardWeights weights{};  // at first their logarithms
  for (const View& guess : guesses) {
    const ViewFeatures features(guess);
    Mind().ask(view, [&](const auto& networks) {
      const auto context = networks.belief.read(features.summary());
      for (Seat seat = view.after(0); seat != 0; seat = view.after(seat)) {
        for (const Card card : is_as_dealt(view, seat) ? CardSet{} : view.unseen()) {
          weights[seat][card.index()] += networks.belief.rate(context, features.of_unseen(card, seat)) /
                                         static_cast<double>(guesses.size());
        }
      }
    });
  }
  for (auto& of_seat : weights) {
    for (double& weight : of_seat) weight = exponential(std::clamp(kTrustInBelief * weight, -10.0, 10.0));
  }
  return weights;
}

}  // namespace faceup::core::durak::learnt
