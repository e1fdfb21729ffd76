#include "durak/player/race.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "durak/player/learnt/opinions.hpp"
#include "durak/player/rollout.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/share_out.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::size_t kFirstLayouts = 8, kLeastForScores = 32, kMostLayouts = 4096;
// A move is dropped when it lies this many standard errors behind.
constexpr double kSureBy = 2.2;
constexpr std::uint64_t kStepsBetweenLooks = 2048;  // a millisecond or so
constexpr std::size_t kLanes = 16, kLaneBytes = std::size_t{512} << 10;
constexpr std::uint64_t kStepsAThread = 500;  // with fewer, starting it costs more than it saves

// How far the policy's merits typically lie from the truth. Late in the game they miss combinations.
double policy_error(const View& view) {
  if (!view.two_left()) return view.stock_size > 0 ? 0.02 : 0.08;
  return view.stock_size > 12 ? 0.008 : view.stock_size > 8 ? 0.015 : view.stock_size > 5 ? 0.03 : 0.08;
}

// A layout, and the whims with which every move is played out in it.
struct Trial {
  Sampler::Order cards;
  std::uint64_t whims;
  bool whole = false;  // no stop cut it short
};

// Plays some of a race's layouts, in their order. What it remembers changes its count of steps, so the lanes
// are the same on any number of threads.
class Lane {
 public:
  Lane(const Effort& effort, std::size_t solver_bytes) : rollout_(effort, solver_bytes) {}

  [[nodiscard]] std::uint64_t steps() const { return rollout_.steps(); }

  double result(const GameState& layout, const std::vector<Move>& moves, std::size_t move,
                std::uint64_t whims) {
    return rollout_.remembered_result(layout, {&moves[move], 1}, move, whims);
  }

  void pay(Budget& budget) {
    budget.spend(steps() - std::exchange(steps_paid_, steps()));
    if (steps() < next_look_) return;
    next_look_ = steps() + kStepsBetweenLooks;
    budget.look();
  }

  std::vector<std::size_t> trials;  // those of the batch in hand

 private:
  Rollout rollout_;
  std::uint64_t steps_paid_ = 0, next_look_ = kStepsBetweenLooks;
};

class Race {
 public:
  Race(const View& view, const std::vector<Move>& moves, const Effort& effort, Sampler::Belief belief,
       std::size_t memory_bytes)
      : view_(view),
        moves_(moves),
        sampler_(view, belief),
        merits_(learnt::move_merits(view, moves)),
        results_(moves.size()),
        running_(moves.size(), true),
        leader_(learnt::index_of_best(merits_)) {
    lanes_.reserve(kLanes);
    while (lanes_.size() < kLanes) lanes_.emplace_back(effort, std::min(kLaneBytes, memory_bytes / kLanes));
  }

  [[nodiscard]] std::uint64_t steps() const {
    std::uint64_t steps = layouts();
    for (const Lane& lane : lanes_) steps += lane.steps();
    return steps;
  }
  [[nodiscard]] std::size_t layouts() const { return results_[leader_].size(); }
  [[nodiscard]] bool decided() const { return std::count(running_.begin(), running_.end(), true) == 1; }
  // About how many layouts take so many steps, by the last batch.
  [[nodiscard]] std::size_t layouts_within(std::uint64_t steps) const {
    return layouts() == 0 ? 1 : std::clamp<std::uint64_t>(steps / steps_a_layout_, 1, kMostLayouts);
  }

  // A stop leaves some of them untried.
  void try_layouts(std::size_t count, Random& random, Budget& budget) {
    const std::size_t before = layouts();
    const std::uint64_t steps_before = steps();
    std::vector<Trial> trials;
    for (Lane& lane : lanes_) lane.trials.clear();
    for (std::size_t index = 0; index < count; ++index) {
      trials.push_back({sampler_.order(random), random.next()});
      lanes_[lane_of(trials.back(), index)].trials.push_back(index);
    }
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      if (running_[move]) results_[move].resize(before + count);
    }
    const auto play = [&](std::size_t lane, Budget& own) {
      for (const std::size_t index : lanes_[lane].trials)
        play_out(trials[index], before + index, lanes_[lane], own);
    };
    const auto threads = static_cast<std::size_t>(count * steps_a_layout_ / kStepsAThread);
    share_out({kLanes, threads, std::cref(play)}, budget);
    budget.spend(count);
    budget.look();
    keep_whole(trials, before);
    steps_a_layout_ = std::max<std::uint64_t>((steps() - steps_before) / count, 1);
  }

  // With no time for a whole layout, the policy's opinions need one result to start from.
  void try_leader_alone(Random& random) {
    const GameState layout = sampler_.sample(random);
    results_[leader_].push_back(lanes_.front().result(layout, moves_, leader_, random.next()));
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
  // Layouts with one hand have much in common, if they are few.
  [[nodiscard]] std::size_t lane_of(const Trial& trial, std::size_t index) const {
    if (!has_few_layouts(view_, view_.stock_size)) return index % kLanes;
    CardSet hand;
    for (const Card card : std::span(trial.cards).first(view_.hidden_in_hands())) hand.insert(card);
    return Random(hand.bits()).next() % kLanes;
  }

  void play_out(Trial& trial, std::size_t place, Lane& lane, Budget& budget) {
    const GameState layout(view_, trial.cards);
    for (std::size_t move = 0; move < moves_.size() && !budget.stopped(); ++move) {
      if (running_[move]) results_[move][place] = lane.result(layout, moves_, move, trial.whims);
      lane.pay(budget);
    }
    trial.whole = !budget.stopped();
  }

  void keep_whole(const std::vector<Trial>& trials, std::size_t first) {
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      if (!running_[move]) continue;
      std::vector<double>& results = results_[move];
      std::size_t kept = first;
      for (std::size_t index = 0; index < trials.size(); ++index) {
        if (trials[index].whole) results[kept++] = results[first + index];
      }
      results.resize(kept);
    }
  }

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

  const View& view_;
  const std::vector<Move>& moves_;
  std::vector<Lane> lanes_;
  Sampler sampler_;
  std::vector<double> merits_;
  std::vector<std::vector<double>> results_;  // by move, then by layout
  std::vector<bool> running_;
  std::size_t leader_;
  std::uint64_t steps_a_layout_ = 4 * moves_.size();
};

}  // namespace

std::vector<Estimate> race_moves(const View& view, const std::vector<Move>& moves, const Method& method,
                                 Aim aim, Random& random, Budget& budget) {
  const Effort effort = method.effort_for(view);
  Race race(view, moves, effort, method.belief, solver_bytes(budget));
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
    const std::uint64_t left = enough ? 0 : std::min(effort.steps - race.steps(), budget.left());
    const std::size_t due = std::min(next_look, kMostLayouts) - race.layouts();
    race.try_layouts(race.layouts() < least ? due : std::min(due, race.layouts_within(left)), random, budget);
  }
  race.drop_laggards();
  if (scores && race.layouts() == 0) race.try_leader_alone(random);
  return race.estimates();
}

}  // namespace faceup::core::durak
