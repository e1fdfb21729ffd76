#include "durak/player/hint.hpp"

#include <algorithm>

#include "durak/player/race.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"
#include "durak/study/best_move.hpp"
#include "durak/study/ratings.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::uint64_t kNodesTogether = 100'000;  // most endings take fewer

Method method_for_hint(int level) {
  const int halvings = kHighestLevel - level;
  Method method = advising_method();
  for (Effort& effort : method.efforts) effort.steps >>= 2 * halvings;
  // A table's roll-outs are long, and its scores need more of them than a choice does.
  for (Effort& effort : method.table_efforts) effort.steps = 5 * effort.steps >> 2 * halvings;
  method.exact_nodes >>= halvings;
  return method;
}

struct Correction {
  double least, most, flattery;
};

// Roll-outs are too sure. They also flatter the mover, whose opponents in them have whims and do not search,
// and most of all just before the game can be solved. docs/play.md tells how the numbers were fitted.
Correction correction_for(const View& view) {
  const int stock = view.stock_size;
  if (view.two_left()) return {0.017, 0.982, stock <= 3 ? 0.5 : stock <= 8 ? 0.24 : 0.06};
  if (stock > 0) return {0.003, 0.997, 0.06};
  return view.players_left() == 3 ? Correction{0.017, 0.983, 0.39} : Correction{0.017, 0.992, 0.16};
}

std::vector<ScoredMove> estimated(const View& view, const Method& method, std::uint64_t seed,
                                  Budget& budget) {
  const std::vector<Move> moves = legal_moves(view);
  Random random = random_for(view, seed);
  std::vector<ScoredMove> scored;
  for (const Estimate& estimate : race_moves(view, moves, method, Aim::kAllScores, random, budget)) {
    scored.push_back({moves[scored.size()], honest(estimate.score, view), estimate.error});
  }
  if (view.rules.transfers) return scored;
  // Leading several cards is never better than leading one of them, whatever the noise says.
  for (ScoredMove& several : scored) {
    for (const ScoredMove& part : scored) {
      const bool is_part = part.move.verb == Verb::kLead && several.move.cards.contains_all(part.move.cards);
      if (is_part) several.score = std::min(several.score, part.score);
    }
  }
  return scored;
}

}  // namespace

double honest(double score, const View& view) {
  const auto [least, most, flattery] = correction_for(view);
  score = std::clamp(score, 0.0, 1.0);
  return least + (most - least) * score - flattery * score * (1 - score);
}

Hint hint(const View& view, int level, std::uint64_t seed, Budget& budget) {
  const Method method = method_for_hint(level);
  Ratings ratings;
  std::optional<Move> keeping;
  const std::optional<Duel> duel = known_duel(view);
  const auto score_of = [&duel](Winner winner) { return duel.value().scores_of(winner).value()[0]; };
  if (duel) {
    ratings = Ratings::blank(duel->position, duel->rules);
    keeping = with_allowance(budget, method.exact_nodes, [&](Budget& part) {
      Solver solver(solver_bytes(budget));
      rate_apart(solver, duel->position, duel->rules, ratings, kNodesTogether,
                 part.within_memory(solver_bytes(budget)));
      return keeping_move(solver, duel->position, duel->rules, ratings.winner, part);
    });
  }

  Hint result{.chances = Sampler(view, method.belief).chances(), .exact = ratings.winner != Winner::kUnknown};
  if (!result.exact || !ratings.complete()) result.moves = estimated(view, method, seed, budget);
  result.moves.resize(std::max(result.moves.size(), ratings.moves.size()));
  const double most = result.exact ? score_of(ratings.winner) : 1;
  for (std::size_t i = 0; i < ratings.moves.size(); ++i) {
    const Rating& rating = ratings.moves[i];
    ScoredMove& scored = result.moves[i];
    if (rating.winner != Winner::kUnknown) {
      scored = {rating.move, score_of(rating.winner), 0, true};
    } else if (most == 0 || rating.move == keeping) {
      scored = {rating.move, most, 0, true};
    } else {
      scored.score = std::min(scored.score, most - kLeastDoubt);
    }
  }
  // Of equal moves the one that makes progress comes first, so that following hints finishes a won game.
  std::stable_sort(result.moves.begin(), result.moves.end(), [&](const ScoredMove& a, const ScoredMove& b) {
    return a.score != b.score ? a.score > b.score : a.move == keeping && b.move != keeping;
  });
  result.exact = result.exact && result.best().exact && result.best().score == most;
  return result;
}

}  // namespace faceup::core::durak
