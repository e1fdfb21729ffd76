#include "durak/study/analysis.hpp"

#include <utility>

#include "durak/rules/position_in_line.hpp"
#include "durak/study/best_move.hpp"
#include "durak/study/line.hpp"

namespace faceup::core::durak {
namespace {

// A move that keeps `winner`, the known result of an unfinished game. Empty if the budget ran out.
std::optional<Move> best_move(Solver& solver, const Position& position, const Rules& rules, Winner winner,
                              Budget& budget) {
  if (winner == as_winner(other(position.to_move()))) return Solver::likely_move(position, rules);
  return keeping_move(solver, position, rules, winner, budget);
}

// The likely move, unless the ratings proved so far speak for another.
Move best_guess(const Position& position, const Rules& rules, const std::vector<Rating>& ratings) {
  const Move likely = Solver::likely_move(position, rules);
  const auto merit = [&](const Rating& rating) {
    const bool wins = rating.winner == as_winner(position.to_move());
    const bool loses = rating.winner == as_winner(other(position.to_move()));
    return (wins ? 8 : 0) + (rating.winner == Winner::kDraw ? 4 : 0) + (loses ? 0 : 2) +
           (rating.move == likely ? 1 : 0);
  };
  const Rating* best = nullptr;
  for (const Rating& rating : ratings) {
    if (best == nullptr || merit(rating) > merit(*best)) best = &rating;
  }
  return best == nullptr ? likely : best->move;
}

void refute(Solver& solver, const PositionInLine& game, const Ratings& ratings, Analysis& analysis,
            Budget& budget) {
  analysis.refutations.resize(ratings.moves.size());
  if (ratings.winner == Winner::kUnknown) return;
  std::vector<WantedLine> wanted;
  for (std::size_t index = 0; index < ratings.moves.size(); ++index) {
    const Rating& rating = ratings.moves[index];
    if (rating.winner == ratings.winner || rating.winner == Winner::kUnknown) continue;
    const PositionInLine next = game.after(rating.move);
    wanted.push_back({next.position(), next.renamed(rating.winner), &analysis.refutations[index].emplace()});
  }
  if (!find_lines(solver, wanted, game.rules(), budget)) analysis.complete = false;
}

}  // namespace

// A limit may end the work anywhere, so what is asked for comes first, and the polish of the line last.
Analysis analyse(Solver& solver, const Position& position, const Rules& rules, Request request,
                 Budget& budget) {
  const std::uint64_t spent_before = budget.spent();
  Ratings ratings;
  if (request.moves) {
    ratings = Ratings::blank(position, rules);
    rate_for_winner(solver, position, rules, ratings, budget);
  } else {
    ratings.winner = solver.solve(position, rules, budget);
  }
  Analysis analysis{position, ratings.winner};
  const bool known = analysis.winner != Winner::kUnknown;
  Line line = request.line && known ? first_line(solver, position, rules, analysis.winner, budget) : Line{};
  if (request.moves) rate(solver, position, rules, ratings, budget);
  analysis.complete = ratings.complete() && (line.complete || !request.line);

  if (request.best && !outcome(position, rules)) {
    if (known) analysis.best = best_move(solver, position, rules, analysis.winner, budget);
    if (!analysis.best && !line.moves.empty()) analysis.best = line.moves.front();
    if (!analysis.best) {
      analysis.best = best_guess(position, rules, ratings.moves);
      analysis.complete = false;
    }
  }
  if (request.why) refute(solver, {position, rules}, ratings, analysis, budget);
  if (request.line) {
    polish(solver, position, rules, analysis.winner, line, budget);
    // The line and `keeping_move` may measure progress differently: with transfers, a player who mixed
    // them could go round for ever.
    const bool must_progress = rules.transfers && analysis.winner == as_winner(position.to_move());
    if (request.best && !line.moves.empty() && !must_progress) analysis.best = line.moves.front();
    analysis.line = std::move(line.moves);
  }
  if (request.moves) analysis.moves = std::move(ratings.moves);
  analysis.nodes = budget.spent() - spent_before;
  return analysis;
}

}  // namespace faceup::core::durak
