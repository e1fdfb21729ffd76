#include "durak/player/race.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "durak/player/learnt/opinions.hpp"
#include "durak/player/rollout.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::size_t kFirstLayouts = 8, kLeastForScores = 32, kMostLayouts = 4096;
// A move is dropped when it lies this many standard errors behind.
constexpr double kSureBy = 2.2;
constexpr std::uint64_t kStepsBetweenLooks = 1024;  // a millisecond or two
constexpr int kSmallStock = 3;
constexpr std::uint64_t kWhimsALayout = 16;

// How far the policy's merits typically lie from the truth. Late in the game they miss combinations.
double policy_error(const View& view) {
  return view.stock_size > 12 ? 0.008 : view.stock_size > 8 ? 0.015 : view.stock_size > 4 ? 0.03 : 0.08;
}

class Race {
 public:
  Race(const View& view, const std::vector<Move>& moves, const Effort& effort, Sampler::Belief belief,
       Solver& solver)
      : view_(view),
        moves_(moves),
        rollout_(effort, solver),
        sampler_(view, belief),
        merits_(learnt::move_merits(view, moves)),
        results_(moves.size()),
        running_(moves.size(), true),
        leader_(learnt::index_of_best(merits_)) {}

  [[nodiscard]] std::uint64_t steps() const { return rollout_.steps() + layouts(); }
  [[nodiscard]] std::size_t layouts() const { return results_[leader_].size(); }
  [[nodiscard]] bool decided() const { return std::count(running_.begin(), running_.end(), true) == 1; }

  // A stop in the middle leaves the layout untried.
  void try_layout(Random& random, Budget& budget) {
    const GameState layout = sampler_.sample(random);
    const std::uint64_t whims = random.next();
    const std::size_t before = layouts();
    for (std::size_t move = 0; move < moves_.size() && !budget.stopped(); ++move) {
      if (!running_[move]) continue;
      results_[move].push_back(result(layout, move, whims));
      budget.spend(steps() - std::exchange(steps_paid_, steps()));
      if (steps() < next_look_) continue;
      next_look_ = steps() + kStepsBetweenLooks;
      budget.look();
    }
    if (!budget.stopped()) return;
    for (std::vector<double>& results : results_) results.resize(std::min(results.size(), before));
  }

  // With no time for a whole layout, the policy's opinions need one result to start from.
  void try_leader_alone(Random& random) {
    const GameState layout = sampler_.sample(random);
    results_[leader_].push_back(result(layout, leader_, random.next()));
  }

  void drop_laggards() {
    std::vector<double> gaps(moves_.size(), -1);
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      if (running_[move]) gaps[move] = gap(move).score;
    }
    leader_ = learnt::index_of_best(gaps);
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      const Estimate behind = gap(move);
      if (behind.score + kSureBy * behind.error < 0) running_[move] = false;
    }
  }

  [[nodiscard]] std::vector<Estimate> estimates() const {
    double mean = 0;
    for (const double result : results_[leader_]) mean += result / static_cast<double>(layouts());
    std::vector<Estimate> all;
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      const Estimate behind = gap(move);
      all.push_back({mean + behind.score, behind.error});
    }
    return all;
  }

 private:
  // By how much a move is better than the leader: the policy's opinion and the layouts' differences, each
  // weighed by how sure it is.
  [[nodiscard]] Estimate gap(std::size_t move) const {
    if (move == leader_) return {};
    const double prior = merits_[move] - merits_[leader_];
    const double prior_error = policy_error(view_) + std::abs(prior) / 4;
    const std::vector<double>& results = results_[move];
    if (results.empty()) return {prior, prior_error};
    double sum = 0, squares = 0;
    for (std::size_t i = 0; i < results.size(); ++i) {
      const double difference = results[i] - results_[leader_][i];
      sum += difference;
      squares += difference * difference;
    }
    const auto count = static_cast<double>(results.size());
    // One large difference is imagined, since a few equal results do not show that all are.
    const double variance = (squares - sum * sum / count + 10 * prior_error * prior_error) / count;
    const double prior_weight = 1 / (prior_error * prior_error), weight = count / variance;
    return {(prior * prior_weight + sum / variance) / (prior_weight + weight),
            1 / std::sqrt(prior_weight + weight)};
  }

  // With a small stock the same layouts come up again, so each is played with a few sets of whims only.
  double result(const GameState& layout, std::size_t move, std::uint64_t whims) {
    if (layout.stock.size() > kSmallStock) return rollout_.result(layout, moves_[move], Random(whims));
    const std::uint64_t hand = layout.hands[1].bits();
    std::uint64_t rest = whims % kWhimsALayout;
    for (int depth = 0; depth < layout.stock.size(); ++depth) rest = rest << 8 | layout.stock[depth].index();
    const auto [entry, is_new] = known_.try_emplace({hand, rest << 16 | move});
    if (is_new) entry->second = rollout_.result(layout, moves_[move], Random(Random(hand).next() ^ rest));
    return entry->second;
  }

  const View& view_;
  const std::vector<Move>& moves_;
  Rollout rollout_;
  Sampler sampler_;
  std::vector<double> merits_;
  std::vector<std::vector<double>> results_;  // by move, then by layout
  std::vector<bool> running_;
  std::size_t leader_;
  std::uint64_t steps_paid_ = 0, next_look_ = kStepsBetweenLooks;
  std::map<std::pair<std::uint64_t, std::uint64_t>, double> known_;
};

}  // namespace

std::vector<Estimate> race_moves(const View& view, const std::vector<Move>& moves, const Method& method,
                                 Aim aim, Random& random, Solver& solver, Budget& budget) {
  const Effort& effort = method.effort_for(view.stock_size);
  Race race(view, moves, effort, method.belief, solver);
  const bool scores = aim == Aim::kAllScores;
  const std::size_t least = scores ? kLeastForScores : 0;
  std::size_t next_look = least;
  while (race.layouts() < kMostLayouts && !budget.stopped()) {
    if (race.layouts() == next_look) {
      race.drop_laggards();
      next_look = std::max(kFirstLayouts, next_look + next_look / 2);
    }
    const bool enough = race.steps() >= effort.steps || budget.exhausted();
    if (scores ? enough && race.layouts() >= least : enough || race.decided()) break;
    race.try_layout(random, budget);
  }
  race.drop_laggards();
  if (scores && race.layouts() == 0) race.try_leader_alone(random);
  return race.estimates();
}

}  // namespace faceup::core::durak
