#include "train/self_play.hpp"

#include <optional>
#include <vector>

#include "durak/game/dealing.hpp"
#include "durak/player/candidates.hpp"
#include "durak/player/learnt/layout_features.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/player/learnt/view_features.hpp"

namespace faceup::train {
namespace {

using core::Card, core::Random;
using core::durak::BothOut, core::durak::Budget, core::durak::GameRules, core::durak::GameState,
    core::durak::Move, core::durak::Scores, core::durak::Solver, core::durak::View;
using learnt::Features, learnt::index_of_best;

constexpr float kLambda = 0.6F;  // how far the critic trusts what happened later, against its own next value
// The policy learns from the moves that would be played at this many times the temperature.
constexpr float kWiderBy = 2.5F;
constexpr float kLeastShare = 0.025F;
constexpr std::uint64_t kSolverNodes = 200;
constexpr std::size_t kMostRounds = 100;
// Each of these happens once in so many times.
constexpr int kRandomMove = 60, kLookAtAllMoves = 12, kBeliefLesson = 8, kPlayToTheEnd = 25, kNoEvidence = 30;

// Mostly the rules that most people play, and now and then anything.
GameRules random_rules(Random& random) {
  GameRules rules;
  rules.lead = core::durak::FirstLead::kLowestTrump;
  rules.transfers = random.below(7) == 0;
  if (random.below(12) == 0) rules.pack = random.below(3) == 0 ? 52 : 24;
  if (random.below(30) != 0) return rules;
  rules.limit = random.below(2) == 0 ? core::durak::Rules::kNoLimit : 2 + static_cast<int>(random.below(5));
  if (random.below(2) == 0) rules.both_out = BothOut::kAttacker;
  if (random.below(3) == 0) rules.hand = 3 + static_cast<int>(random.below(6));
  return rules;
}

std::vector<float> softmax(const std::vector<float>& numbers, float factor) {
  const float top = *std::max_element(numbers.begin(), numbers.end());
  std::vector<float> shares(numbers.size());
  float sum = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    sum += shares[i] = std::exp(std::max(-30.0F, factor * (numbers[i] - top)));
  }
  for (float& share : shares) share /= sum;
  return shares;
}

float weighted_mean(const std::vector<float>& values, const std::vector<float>& weights) {
  float sum = 0, total = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    sum += values[i] * weights[i];
    total += weights[i];
  }
  return sum / total;
}

// The critic's opinion of a layout between two rounds. Here and below, values are seat 0's.
struct Opinion {
  std::optional<Pass<learnt::CriticShape>> pass{};  // none if the game is over
  bool swapped = false;
  float value = 0;

  Opinion(const Student& student, const GameState& layout) {
    if (const std::optional<Scores> scores = layout.scores()) {
      value = static_cast<float>(scores->front());
      return;
    }
    swapped = layout.attacker != 0;
    const float odds = pass.emplace(student.critic.weights, learnt::layout_features(layout)).rate(Features());
    value = 1 / (1 + std::exp(std::clamp(swapped ? odds : -odds, -20.0F, 20.0F)));
  }
};

class SelfPlay {
 public:
  SelfPlay(const Student& student, const learnt::Networks& rounded, std::uint64_t seed, float temperature,
           Solver& solver, Lesson& lesson)
      : student_(student),
        rounded_(rounded),
        random_(seed),
        sharpness_(learnt::kPolicyUnit / temperature),
        solver_(solver),
        lesson_(lesson) {
    rounds_.reserve(32);
  }

  void run() {
    const GameRules rules = random_rules(random_);
    GameState layout = deal_game(rules, random_.next());
    const bool to_the_end = once_in(kPlayToTheEnd);
    for (;;) {
      Round& round = rounds_.emplace_back(student_, layout);
      if (!round.start.pass || rounds_.size() == kMostRounds) break;
      if (layout.stock.empty()) round.exact = solved(layout);
      if (round.exact && !to_the_end) break;
      foreseen_.reset();
      finish_round(layout, moves_,
                   [&](const std::vector<Move>& moves) { return choose_and_learn(layout, moves); });
    }
    teach_critic();
  }

 private:
  struct Round {
    Round(const Student& student, const GameState& layout) : start(student, layout) {}

    Opinion start;
    std::optional<float> exact{};
    std::optional<float> outlook{};  // the value at its end, had both made the moves that they like best
  };

  bool once_in(int times) { return random_.below(times) == 0; }

  std::optional<float> solved(const GameState& layout) {
    Budget budget(kSolverNodes);
    const auto duel = layout.duel();
    const auto scores =
        duel ? duel->scores_of(solver_.solve(duel->position, duel->rules, budget)) : std::nullopt;
    return scores ? std::optional(static_cast<float>(scores->front())) : std::nullopt;
  }

  std::size_t pick(const std::vector<float>& chances) {
    if (once_in(kRandomMove)) return random_.below(chances.size());
    auto left = static_cast<float>(core::durak::random_fraction(random_));
    std::size_t index = 0;
    while (index + 1 < chances.size() && (left -= chances[index]) > 0) ++index;
    return index;
  }

  // The critic cannot foresee a chain of throws and covers, so the policy plays the round out for it.
  [[nodiscard]] float value_of(const Move& move, GameState layout) {
    layout.play(move);
    const auto favourite = [&](const std::vector<Move>& moves) {
      return learnt::policy_choice(layout.view(layout.mover), moves, 0, random_, rounded_);
    };
    if (!layout.between_rounds()) finish_round(layout, later_moves_, favourite);
    const std::optional<Scores> scores = layout.scores();
    return static_cast<float>(scores ? scores->front() : learnt::expected_score(layout, 0, rounded_));
  }

  // The policy learns by how much one move turns out better than another in the true layout. It sees only its
  // view, so it learns the mean of that over the layouts that fit.
  std::size_t choose_and_learn(const GameState& layout, const std::vector<Move>& moves) {
    View view = layout.view(layout.mover);
    if (once_in(kNoEvidence)) view.seen[1].evidence = {};
    const learnt::ViewFeatures features(view);
    const learnt::Subject subject = features.subject();
    if (once_in(kBeliefLesson)) teach_belief(layout, view, features, subject);

    Pass pass(student_.policy.weights, subject);
    std::vector<float> ratings(moves.size()), values(moves.size());
    items_.clear();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      ratings[i] = pass.rate(items_.emplace_back(features.of_move(moves[i])));
    }
    const std::size_t best = index_of_best(ratings), chosen = pick(softmax(ratings, sharpness_));
    std::vector<float> shares = softmax(ratings, sharpness_ / kWiderBy);
    const float least = once_in(kLookAtAllMoves) ? 2 * kLeastShare : 0;
    int compared = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      shares[i] = std::max(shares[i], i == chosen || i == best ? kLeastShare : least);
      if (shares[i] < kLeastShare) {
        shares[i] = 0;
        continue;
      }
      values[i] = i == best && foreseen_ ? *foreseen_ : value_of(moves[i], layout);
      ++compared;
    }
    foreseen_ = values[chosen];
    if (!rounds_.back().outlook) rounds_.back().outlook = values[best];
    if (compared == 1) return chosen;

    const float to_units = (layout.mover == 0 ? 1 : -1) / learnt::kPolicyUnit;
    const float mean_value = weighted_mean(values, shares), mean_rating = weighted_mean(ratings, shares);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const float error = ratings[i] - mean_rating - (values[i] - mean_value) * to_units;
      if (shares[i] > 0) pass.blame(items_[i], shares[i] * error, lesson_.policy);
    }
    pass.finish(lesson_.policy);
    return chosen;
  }

  void teach_belief(const GameState& layout, const View& view, const learnt::ViewFeatures& features,
                    const learnt::Subject& subject) {
    if (view.hidden_in_hands() == 0 || view.knows_all()) return;
    Pass pass(student_.belief.weights, subject);
    std::vector<double> weights;
    core::durak::HandOdds::Held held;
    items_.clear();
    for (const Card card : view.unseen()) {
      weights.push_back(
          std::exp(std::clamp(pass.rate(items_.emplace_back(features.of_unseen(card))), -20.0F, 20.0F)));
      held[weights.size() - 1] = layout.hands[layout.after(layout.mover)].contains(card);
    }
    const core::durak::HandOdds odds(weights, view.hidden_in_hands());
    const std::vector<double> chances = odds.chances();
    for (std::size_t i = 0; i < weights.size(); ++i) {
      pass.blame(items_[i], static_cast<float>(chances[i] - (held[i] ? 1 : 0)), lesson_.belief);
    }
    pass.finish(lesson_.belief);
    double even = 1;
    for (int i = 0; i < view.hidden_in_hands(); ++i)
      even *= (i + 1.0) / static_cast<double>(weights.size() - i);
    lesson_.belief_gain.add(std::log(odds.chance_of(held) / even));
  }

  // Sutton's TD(lambda), from round to round.
  void teach_critic() {
    float next_value = rounds_.back().start.value, next_error = 0;
    for (; !rounds_.empty(); rounds_.pop_back()) {
      Round& round = rounds_.back();
      Opinion& start = round.start;
      const float error =
          start.value - round.exact.value_or(round.outlook.value_or(next_value) - kLambda * next_error);
      if (start.pass) {
        start.pass->blame(Features(), start.swapped ? -error : error, lesson_.critic);
        start.pass->finish(lesson_.critic);
        lesson_.critic_error.add(error * error);
      }
      next_value = start.value;
      next_error = error;
    }
  }

  const Student& student_;
  const learnt::Networks& rounded_;
  Random random_;
  float sharpness_;
  Solver& solver_;
  Lesson& lesson_;
  std::vector<Round> rounds_;
  std::vector<Features> items_;
  std::vector<Move> moves_, later_moves_;
  std::optional<float> foreseen_;  // the value of the last move, and so of the best one now
};

}  // namespace

void play_and_learn(const Student& student, const learnt::Networks& rounded, std::uint64_t seed,
                    float temperature, Solver& solver, Lesson& lesson) {
  SelfPlay(student, rounded, seed, temperature, solver, lesson).run();
}

}  // namespace faceup::train
