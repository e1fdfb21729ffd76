#include "durak/coach/reviewer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "durak/coach/chances.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"
#include "messages/reviews.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kLongestOpenStock = 10;

// The work of a game, in the nodes of a Budget. Few games need all of it.
constexpr std::uint64_t kEstimateNodes = 700'000, kProofNodes = 300'000;  // for each player
constexpr std::uint64_t kOpenNodes = 250'000;
// Reasons that nobody asked for must not hold the answer up.
constexpr std::uint64_t kGameLineNodes = 150'000, kProblemLineNodes = 1'000'000;
constexpr std::size_t kWorstMistakes = 3;

// Cards thrown at once are so many choices.
std::vector<Move> single_steps(const Entry& move) {
  if (move.steps.empty() || move.steps.front().verb != Verb::kThrow) return move.steps;
  std::vector<Move> steps;
  for (const Card card : move.steps.front().cards) steps.push_back({Verb::kThrow, {card}});
  return steps;
}

// Not yet judged. A card thrown out of turn is no choice among legal moves, and is left out.
std::vector<Decision> decisions_of(const Record& record) {
  std::vector<Decision> decisions;
  Replay replay = record.start;
  std::size_t number = 0;
  for (const Entry& entry : record.entries) {
    number += entry.is_move() ? 1 : 0;
    Replay within = replay;
    const std::vector<Move> steps = single_steps(entry);
    for (const Move& step : steps) {
      const GameState& state = within.state();
      const Seat player = entry.seat;
      if (player == state.mover && within.shows_hand_of(player) && state.legal_moves().size() > 1) {
        decisions.push_back(
            {number, player, &step == &steps.front(), &step == &steps.back(), state.view(player), step});
      }
      within.play({player, step}, {});
    }
    replay.apply(entry);
  }
  return decisions;
}

}  // namespace

void check_kind_is_plain(const Record& record) {
  const CardSet named = record.start.state().cards() | record.named_gone;
  const CardSet missing = record.rules().cards() - named;
  if (record.start.shows_every_card() && record.hides_cards() && !record.named_gone.empty() &&
      !missing.empty()) {
    throw InputError(msg::review_gone_incomplete(shown(missing)), record.line_number);
  }
}

bool is_whole_game(const Record& record) {
  const GameState& start = record.start.state();
  const bool whole_pack = (start.cards() | record.named_gone) == start.rules.cards();
  return !record.start.shows_every_card() || !start.duel() ||
         (record.hides_cards() && (whole_pack || start.stock.size() > kLongestOpenStock));
}

Reviewer::Reviewer(Record record, const ReviewPlan& plan)
    : record_(std::move(record)), plan_(plan), whole_game_(is_whole_game(record_)), open_(record_) {
  const bool in_the_dark = whole_game_ || record_.hides_cards();
  if (in_the_dark) decisions_ = decisions_of(record_);
  purses_.fill({0, kEstimateNodes, kProofNodes});
  for (const Decision& decision : decisions_) ++purses_.at(decision.player).decisions;
  // What matters most comes first: a game's decisions, and a problem's proofs. A limit that is given may
  // allow a longer search, but only after all that is found without one.
  steps_.assign(decisions_.size(), Step::kDecision);
  const bool bounded = in_the_dark && !(whole_game_ && plan.open_ended);
  if (bounded) steps_.insert(whole_game_ ? steps_.end() : steps_.begin(), Step::kBoundedSearch);
  if (!bounded || plan.open_ended) steps_.push_back(Step::kLastSearch);
}

void Reviewer::advance(Budget& budget, Solver* lent) {
  const Step step = steps_[steps_done_];
  if (step == Step::kDecision) {
    judge(decisions_[decisions_.size() - 1 - judged_], budget);
    if (budget.exhausted()) return;
    ++judged_;
  } else if (!open_.found().complete) {
    std::optional<Solver> own;
    Solver& solver = lent != nullptr ? *lent : own.emplace(solver_within(budget));
    if (step == Step::kLastSearch) {
      search_in_turns(solver, budget);
    } else if (whole_game_) {
      with_allowance(budget, kOpenNodes, [&](Budget& part) { open_.search(solver, part); });
      give_reasons(solver, budget);
    } else {
      with_allowance(budget, kOpenStockNodes, [&](Budget& part) { search_in_turns(solver, part); });
    }
  }
  ++steps_done_;
}

void Reviewer::judge(Decision& decision, Budget& budget) {
  Purse& purse = purses_.at(decision.player);
  // Late choices take the most thought, so each may have twice an even share.
  const std::uint64_t share = 2 * purse.estimates / (purse.decisions + 1);
  // Earlier positions are harder, so one that is out of reach may take most of what is left.
  const std::uint64_t extra = known_duel(decision.view) ? purse.proofs * 2 / 3 : 0;
  const std::uint64_t before = budget.spent();
  const Hint found = with_allowance(budget, share + extra, [&](Budget& part) {
    return hint(decision.view, plan_.level, plan_.seed, part);
  });
  if (budget.exhausted()) return;
  const std::uint64_t spent = std::min(budget.spent() - before, share + extra);
  purse = {purse.decisions - 1, purse.estimates - std::min(spent, share),
           purse.proofs - (spent - std::min(spent, share))};

  const ScoredMove& played =
      *std::find_if(found.moves.begin(), found.moves.end(),
                    [&](const ScoredMove& each) { return each.move == decision.move; });
  const ScoredMove& best = played.score < found.best().score ? found.best() : played;
  decision.best = best.move;
  decision.score = played.score;
  decision.best_score = best.score;
  decision.error = std::max(played.error, best.error);
  decision.solved = found.exact;
  decision.exact = found.exact && played.exact;
}

// In growing parts, so that the hard, early positions never cost the reasons of the mistakes that are proved.
void Reviewer::search_in_turns(Solver& solver, Budget& budget) {
  std::uint64_t nodes = kOpenNodes;
  do {
    with_allowance(budget, nodes, [&](Budget& part) { open_.search(solver, part); });
    give_reasons(solver, budget);
    nodes = std::min(nodes, Budget::kUnlimited / 2) * 2;
  } while (!open_.found().complete && !budget.exhausted());
}

void Reviewer::give_reasons(Solver& solver, Budget& budget) {
  // These positions are solved, so even without a bound their lines are not far to seek.
  const std::uint64_t unasked = whole_game_ ? kGameLineNodes : kProblemLineNodes;
  with_allowance(budget, plan_.why ? Budget::kUnlimited : unasked, [&](Budget& part) {
    const bool explained = open_.explain(solver, mistakes_to_explain(), part);
    const bool defended = whole_game_ || open_.find_longest_defence(solver, part);
    if (plan_.why && !whole_game_) lines_whole_ = lines_whole_ && explained && defended;
  });
}

// Unasked, those that a player could have avoided by what he knew, or else the worst.
std::vector<std::size_t> Reviewer::mistakes_to_explain() const {
  std::vector<Mistake> mistakes = open_.found().mistakes;
  const auto loses_all = [](const Mistake& mistake) {
    return std::abs(mistake.before.at(mistake.player) - mistake.after.at(mistake.player)) == 1;
  };
  std::stable_partition(mistakes.begin(), mistakes.end(), loses_all);
  std::vector<std::size_t> numbers;
  for (const Mistake& mistake : mistakes) {
    const auto is_it = [&](const Decision& decision) { return decision.proves(mistake); };
    const bool matters = whole_game_ ? std::any_of(decisions_.begin(), decisions_.end(), is_it)
                                     : numbers.size() < kWorstMistakes;
    if (matters || plan_.why) numbers.push_back(mistake.number);
  }
  return numbers;
}

GameReview Reviewer::review() const {
  GameReview review{open_.found(),
                    {decisions_.end() - static_cast<std::ptrdiff_t>(judged_), decisions_.end()}};
  review.complete =
      whole_game_ ? finished() : judged_ == decisions_.size() && review.open.complete && lines_whole_;
  for (Decision& decision : review.decisions) {
    // Of equal moves, the better one to name is that whose line is told.
    const Mistake* const mistake = review.mistake_at(decision);
    if (mistake != nullptr && !mistake->line.empty()) decision.best = mistake->line.front();
  }
  if (whole_game_ || record_.hides_cards())
    review.chances = chances_over(record_, review.decisions, review.open.results);
  return review;
}

}  // namespace faceup::core::durak
