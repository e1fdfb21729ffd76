#include "durak/coach/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "durak/coach/closer_look.hpp"
#include "durak/player/candidates.hpp"
#include "durak/player/habits.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"

namespace faceup::core::durak {
namespace {

using Steps = std::vector<Move>;

// A game has dozens of decisions, so two standard errors would flag one or two by chance.
constexpr double kNoiseErrors = 2.5;
// A first look leans on the policy, so a closer one may find somewhat more.
constexpr double kSuspectLoss = 0.025, kRivalsReach = 0.035;
constexpr std::size_t kMostRivals = 6, kMostVariations = 4;

bool allows(const View& view, const Move& move) {
  const std::vector<Move> legal = legal_moves(view);
  return std::find(legal.begin(), legal.end(), move) != legal.end();
}

// With the covers or throws that the policy would add in the same go.
Steps completed(const View& view, Steps steps) {
  const Verb verb = steps.back().verb;
  if (verb != Verb::kCover && verb != Verb::kThrow) return steps;
  GameState state = GameState(view).with_own(steps);
  for (std::vector<Move> moves; state.mover == 0; state.play(steps.back())) {
    list_candidates(state, moves);
    const Move next = moves[learnt::index_of_best(learnt::move_merits(state.view(0), moves))];
    if (next.verb != verb) break;
    steps.push_back(next);
  }
  return steps;
}

// The played steps, and the others that are worth a closer look.
class Options {
 public:
  explicit Options(const Choice& choice) : choice_(choice), all_{choice.steps} {
    std::sort(all_[0].begin(), all_[0].end(),
              [](const Move& a, const Move& b) { return a.cards.bits() < b.cards.bits(); });
  }

  [[nodiscard]] const std::vector<Steps>& all() const { return all_; }

  void add_rival(const Move& move) {
    if (first_step(choice_.view(), move) == move && all_.size() <= kMostRivals) add({move});
  }

  // His own steps with one of them changed, which the policy alone might not think of.
  void add_variations() {
    const Steps played = all_.front();
    std::vector<std::pair<double, Steps>> found;
    for (std::size_t changed = 0; changed < played.size() && played.size() > 1; ++changed) {
      Steps kept = played;
      kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(changed));
      const View view = std::accumulate(kept.begin(), kept.end(), choice_.view(), view_after);
      if (!view.on_turn()) continue;
      const std::vector<Move> moves = legal_moves(view);
      const std::vector<double> merits = learnt::move_merits(view, moves);
      const double own = merits.at(std::find(moves.begin(), moves.end(), played[changed]) - moves.begin());
      for (std::size_t index = 0; index < moves.size(); ++index) {
        // Who takes had better show no cover first.
        if (moves[index].verb == Verb::kTake) continue;
        found.emplace_back(merits[index] - own, kept).second.push_back(moves[index]);
      }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    const std::size_t most = all_.size() + kMostVariations;
    for (const auto& [merit, steps] : found) {
      if (all_.size() < most) add(steps);
    }
  }

 private:
  void add(Steps steps) {
    const auto held = [&steps](const View& view) { return view.hand.contains_all(cards_of(steps)); };
    const auto alike = [&steps](const Steps& other) {
      return other.front().verb == steps.front().verb && cards_of(other) == cards_of(steps);
    };
    if (!choice_.guessed()) steps = completed(choice_.view(), steps);
    if (std::all_of(choice_.views.begin(), choice_.views.end(), held) &&
        std::none_of(all_.begin(), all_.end(), alike))
      all_.push_back(steps);
  }

  const Choice& choice_;
  std::vector<Steps> all_;
};

// `rivals` begin with the likeliest.
Verdict looked_closer(const Choice& choice, const std::vector<Move>& rivals, const Care& care,
                      Budget& budget) {
  Options options(choice);
  for (const Move& rival : rivals) options.add_rival(rival);
  options.add_variations();
  const std::uint64_t nodes = care.closer_nodes >> 2 * (kHighestLevel - care.level);
  Verdict verdict = look_closer(choice.views, options.all(), care.seed, nodes, budget);
  if (verdict.lost() == 0) verdict.better = choice.steps;
  return verdict;
}

// Only a move that he had for sure can have been better.
Verdict judge_guesses(const Choice& choice, const Care& care, Budget& budget) {
  std::vector<Move> moves = legal_moves(choice.view());
  for (const View& view : choice.views)
    std::erase_if(moves, [&](const Move& move) { return !allows(view, move); });
  std::vector<double> merits = learnt::move_merits(choice.view(), moves);
  std::vector<Move> rivals(moves.size());
  for (Move& rival : rivals) {
    const std::size_t best = learnt::index_of_best(merits);
    rival = moves[best];
    merits[best] = -HUGE_VAL;
  }
  return looked_closer(choice, rivals, care, budget);
}

// Cards thrown at once are no move among the legal ones, so their result is sought apart.
ScoredMove solved_after(const Choice& choice, ScoredMove first, const Care& care, Budget& budget) {
  const Duel duel = GameState(choice.view()).with_own(choice.steps).duel().value();
  const std::optional<Scores> scores = with_allowance(budget, care.first_nodes, [&](Budget& part) {
    return duel.scores_of(Solver(solver_bytes(budget)).solve(duel.position, duel.rules, part));
  });
  if (scores) return {first.move, scores->front(), 0, true};
  first.exact = false;
  return first;
}

}  // namespace

View Choice::sure_view() const {
  View sure = view();
  for (const View& guess : views) {
    sure.hand = sure.hand & guess.hand;
    sure.gone = sure.gone & guess.gone;
    for (Seat seat = 0; seat < sure.seats(); ++seat)
      sure.seen.at(seat).shown = sure.seen.at(seat).shown & guess.seen.at(seat).shown;
  }
  return sure;
}

bool Verdict::within_noise() const { return lost() <= kNoiseErrors * error; }

std::optional<Grade> Verdict::grade() const {
  std::optional<Grade> worst;
  for (const Grade grade : kGrades) {
    if (lost() >= kLeastLoss.at(static_cast<std::size_t>(grade))) worst = grade;
  }
  return within_noise() ? std::nullopt : worst;
}

Verdict judge(const Choice& choice, const Care& care, Budget& budget) {
  if (choice.guessed()) return judge_guesses(choice, care, budget);
  const Hint first = with_allowance(budget, care.first_nodes, [&](Budget& part) {
    return hint(choice.view(), care.level, care.seed, part);
  });
  const bool several = choice.steps.size() > 1;
  ScoredMove played = *std::find_if(first.moves.begin(), first.moves.end(), [&](const ScoredMove& each) {
    return each.move == choice.steps.front();
  });
  if (several && first.exact) played = solved_after(choice, played, care, budget);

  const ScoredMove& best = first.best();
  std::vector<Move> rivals;
  bool suspect = several;
  for (const ScoredMove& rival : first.moves) {
    if (rival.move == played.move && !several) continue;
    const auto reach = [&rival](const ScoredMove& other) {
      return rival.score - other.score +
             kNoiseErrors * std::sqrt(rival.error * rival.error + other.error * other.error);
    };
    if (reach(best) >= -kRivalsReach) rivals.push_back(rival.move);
    suspect = suspect || reach(played) >= kSuspectLoss;
  }
  // No estimate may replace a proof.
  const bool proves = first.exact || played.exact || best.exact;
  if (suspect && !proves) return looked_closer(choice, rivals, care, budget);
  Verdict verdict = verdict_by(first, played);
  if (verdict.lost() == 0) verdict.better = choice.steps;
  return verdict;
}

Verdict verdict_by(const Hint& hint, const ScoredMove& played) {
  const ScoredMove& best = played.score < hint.best().score ? hint.best() : played;
  return {{best.move}, played.score,
          best.score,  std::max(played.error, best.error),
          hint.exact,  hint.exact && played.exact};
}

Choice choice_of(const View& view, const std::vector<Move>& steps) {
  if (steps.front().verb != Verb::kThrow) return {{view}, steps};
  Choice choice{{view}};
  for (const Card card : cards_of(steps)) choice.steps.push_back({Verb::kThrow, {card}});
  return choice;
}

CardSet cards_of(const std::vector<Move>& steps) {
  CardSet cards;
  for (const Move& step : steps) cards |= step.cards;
  return cards;
}

View view_after(const View& view, const Move& step) { return GameState(view).with_own({&step, 1}).view(0); }

}  // namespace faceup::core::durak
