#include "train/self_play.hpp"

#include <vector>

#include "durak/game/dealing.hpp"
#include "durak/player/candidates.hpp"
#include "durak/player/habits.hpp"
#include "train/belief_lesson.hpp"
#include "train/opinion.hpp"
#include "train/rule_mix.hpp"

namespace faceup::train {
namespace {

using core::CardSet, core::Random;
using core::durak::Budget, core::durak::GameState, core::durak::Move, core::durak::Scores, core::durak::Seat,
    core::durak::Solver, core::durak::View;
using learnt::Features, learnt::index_of_best;

constexpr double kLambda = 0.4;  // how far the critic trusts what happened later, against its own next value
// The policy learns from the moves that would be played at this many times the temperature.
constexpr float kWiderBy = 2.5F;
constexpr float kLeastShare = 0.025F;
constexpr std::uint64_t kLabelNodes = 200;  // the solver's, for an ending's true result
constexpr std::size_t kMostRounds = 100;
// Each of these happens once in so many times.
constexpr int kRandomMove = 60, kLookAtAllMoves = 12, kPlayToTheEnd = 15, kNoEvidence = 30,
              kAfterTheDraw = 12;
constexpr int kBeliefLesson = 24, kGuests = 16, kGuestsLesson = 3;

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

template <class Game>
class SelfPlay {
 public:
  SelfPlay(const Student<Game>& student, const learnt::Networks<Game>& rounded, std::uint64_t seed,
           float temperature, Solver& solver, Lesson<Game>& lesson)
      : student_(student),
        rounded_(rounded),
        random_(seed),
        sharpness_(learnt::kPolicyUnit / temperature),
        solver_(solver),
        lesson_(lesson) {
    rounds_.reserve(32);
  }

  void run() {
    const core::durak::GameRules rules = random_rules(random_, Game::kAtTable);
    const GameState layout = deal_game(rules, random_.next());
    random_.once_in(kGuests) ? watch_guests(layout) : play(layout);
  }

 private:
  struct Round {
    Round(const Student<Game>& student, const GameState& layout, CardSet stock)
        : start(student, layout, stock) {}

    Opinion<Game> start;
    std::optional<Scores> exact{};
    std::optional<Scores> outlook{};  // the value at its end, had all made the moves that they like best
  };

  // The last two of a table are left to the networks for two.
  static bool goes_on(const GameState& layout) {
    return !layout.scores() && layout.two_left() != Game::kAtTable;
  }

  void play(GameState layout) {
    const bool to_the_end = random_.once_in(kPlayToTheEnd);
    CardSet stock = layout.stock.cards();
    while (goes_on(layout) && rounds_.size() < kMostRounds) {
      Round& round = rounds_.emplace_back(student_, layout, stock);
      round.exact = known_result(layout, solver_, kLabelNodes);
      if (round.exact && !to_the_end) break;
      foreseen_.reset();
      stock = layout.stock.cards();
      const std::optional<GameState> drawn =
          random_.once_in(kAfterTheDraw) ? std::optional(layout) : std::nullopt;
      finish_round(layout, moves_,
                   [&](const std::vector<Move>& moves) { return choose_and_learn(layout, moves); });
      // An onlooker's chart asks the critic about hands that are filled.
      if (drawn && round.outlook)
        Opinion(student_, *drawn, stock).correct(round.exact.value_or(*round.outlook), lesson_);
    }
    teach_critic(judged(layout, stock));
  }

  // The belief must also know players who are not like the policy. Each guest has some habit of his own.
  void watch_guests(GameState layout) {
    core::durak::BySeat<int> styles{};
    for (int& style : styles) style = static_cast<int>(random_.below(3));
    for (std::size_t rounds = 0; goes_on(layout) && rounds < kMostRounds;
         rounds += layout.between_rounds() ? 1 : 0) {
      const View view = layout.view(layout.mover);
      list_candidates(layout, moves_);
      if (moves_.size() > 1 && random_.once_in(kGuestsLesson)) teach_belief(student_, layout, view, lesson_);
      const int style = styles[layout.mover];
      if (style == 0 && random_.once_in(2)) {
        layout.play(moves_[learnt::policy_choice(view, moves_, 0, random_, rounded_)]);
      } else {
        layout.play(style == 1 ? cheapest_move(view) : habitual_move(view));
      }
    }
  }

  std::size_t pick(const std::vector<float>& chances) {
    if (random_.once_in(kRandomMove)) return random_.below(chances.size());
    auto left = static_cast<float>(core::durak::random_fraction(random_));
    std::size_t index = 0;
    while (index + 1 < chances.size() && (left -= chances[index]) > 0) ++index;
    return index;
  }

  [[nodiscard]] Scores judged(const GameState& layout, CardSet stock) const {
    const std::optional<Scores> known = layout.scores();
    return known ? *known : learnt::expected_scores(layout, stock, rounded_);
  }

  // The critic cannot foresee a chain of throws and covers, so the policy plays the round out for it.
  Scores value_of(const Move& move, GameState layout) {
    const CardSet stock = layout.stock.cards();
    layout.play(move);
    const auto favourite = [&](const std::vector<Move>& moves) {
      return learnt::policy_choice(layout.view(layout.mover), moves, 0, random_, rounded_);
    };
    if (!layout.between_rounds()) finish_round(layout, later_moves_, favourite);
    return judged(layout, stock);
  }

  // The policy learns by how much one move turns out better than another in the true layout. It sees only its
  // view, so it learns the mean of that over the layouts that fit.
  std::size_t choose_and_learn(const GameState& layout, const std::vector<Move>& moves) {
    View view = layout.view(layout.mover);
    if (random_.once_in(kBeliefLesson)) teach_belief(student_, layout, view, lesson_);
    if (random_.once_in(kNoEvidence)) {
      for (core::durak::SeenHand& seen : view.seen) seen.evidence = {};
    }
    const learnt::ViewFeatures features(view);
    Pass pass(student_.policy.weights, features.subject());
    std::vector<float> ratings(moves.size()), gains(moves.size());
    items_.clear();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      ratings[i] = pass.rate(items_.emplace_back(features.of_move(moves[i])));
    }
    const std::size_t best = index_of_best(ratings), chosen = pick(softmax(ratings, sharpness_));
    std::vector<float> shares = softmax(ratings, sharpness_ / kWiderBy);
    const float least = random_.once_in(kLookAtAllMoves) ? 2 * kLeastShare : 0;
    const std::optional<Scores> of_best = foreseen_;
    int compared = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      shares[i] = std::max(shares[i], i == chosen || i == best ? kLeastShare : least);
      if (shares[i] < kLeastShare) {
        shares[i] = 0;
        continue;
      }
      const Scores value = i == best && of_best ? *of_best : value_of(moves[i], layout);
      gains[i] = static_cast<float>(value[layout.mover]) / learnt::kPolicyUnit;
      if (i == chosen) foreseen_ = value;
      if (i == best && !rounds_.back().outlook) rounds_.back().outlook = value;
      ++compared;
    }
    if (compared == 1) return chosen;

    const float mean_gain = weighted_mean(gains, shares), mean_rating = weighted_mean(ratings, shares);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const float error = ratings[i] - mean_rating - (gains[i] - mean_gain);
      if (shares[i] > 0) pass.blame(items_[i], shares[i] * error, lesson_.policy);
    }
    pass.finish(lesson_.policy);
    return chosen;
  }

  // Sutton's TD(lambda), from round to round.
  void teach_critic(Scores next) {
    Scores next_error{};
    for (; !rounds_.empty(); rounds_.pop_back()) {
      Round& round = rounds_.back();
      Scores target = round.outlook.value_or(next);
      for (std::size_t seat = 0; seat < target.size(); ++seat) target[seat] -= kLambda * next_error[seat];
      target = round.exact.value_or(target);
      round.start.correct(target, lesson_);
      next = round.start.scores();
      for (std::size_t seat = 0; seat < target.size(); ++seat) next_error[seat] = next[seat] - target[seat];
    }
  }

  const Student<Game>& student_;
  learnt::Mind rounded_;
  Random random_;
  float sharpness_;
  Solver& solver_;
  Lesson<Game>& lesson_;
  std::vector<Round> rounds_;
  std::vector<Features> items_;
  std::vector<Move> moves_, later_moves_;
  std::optional<Scores> foreseen_;  // the value of the last move, and so of the best one now
};

}  // namespace

std::optional<Scores> known_result(const GameState& layout, Solver& solver, std::uint64_t nodes) {
  if (const std::optional<Scores> scores = layout.scores()) return scores;
  const auto duel = layout.stock.size() <= 1 ? layout.duel() : std::nullopt;
  Budget budget(nodes);
  return duel ? duel->scores_of(solver.solve(duel->position, duel->rules, budget)) : std::nullopt;
}

template <class Game>
void play_and_learn(const Student<Game>& student, const learnt::Networks<Game>& rounded, std::uint64_t seed,
                    float temperature, Solver& solver, Lesson<Game>& lesson) {
  SelfPlay(student, rounded, seed, temperature, solver, lesson).run();
}

template void play_and_learn(const Student<learnt::ForTwo>&, const learnt::Networks<learnt::ForTwo>&,
                             std::uint64_t, float, Solver&, Lesson<learnt::ForTwo>&);
template void play_and_learn(const Student<learnt::ForTables>&, const learnt::Networks<learnt::ForTables>&,
                             std::uint64_t, float, Solver&, Lesson<learnt::ForTables>&);

}  // namespace faceup::train
