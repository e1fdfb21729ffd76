#include "durak/study/best_move.hpp"

#include <algorithm>
#include <cstdint>

#include "durak/search/allowance.hpp"
#include "durak/study/distances.hpp"
#include "durak/study/ratings.hpp"

namespace faceup::core::durak {
namespace {

// What it is worth to find a better move than one that keeps the result already.
constexpr std::uint64_t kCountingNodes = 3'000, kCoverNodes = 20'000;

// With transfers, counted wins and those of `winning_move` measure progress differently, and a player who
// switched between them could go round for ever. So there the position alone decides which it is: every win
// within so many moves is counted, whatever that takes, and leads to no other kind.
constexpr int kMovesCountedWithTransfers = 8;

std::optional<Move> shortest_win(Solver& solver, const Position& position, const Rules& rules,
                                 Budget& budget) {
  // A table for so many cards holds the few positions that are counted.
  constexpr int kFewCards = 9;
  Distances distances(solver, rules, std::min(position.cards().size() / 2, kFewCards));
  const Role mover = position.to_move();
  const std::optional<int> distance =
      rules.transfers ? distances.distance(position, mover, budget, kMovesCountedWithTransfers)
                      : with_allowance(budget, kCountingNodes, [&](Budget& part) {
                          return distances.distance(position, mover, part);
                        });
  return distance ? distances.best_move(position, mover, *distance, budget) : std::nullopt;
}

std::optional<Move> keeping_cover(Solver& solver, const Position& position, const Rules& rules, Winner winner,
                                  Budget& budget) {
  return with_allowance(budget, kCoverNodes, [&](Budget& part) -> std::optional<Move> {
    for (const Move& move : cheapest_first(position, rules)) {
      if (move.verb == Verb::kCover && rate_move(solver, position, rules, move, part, winner) == winner)
        return move;
    }
    return std::nullopt;
  });
}

}  // namespace

std::optional<Move> keeping_move(Solver& solver, const Position& position, const Rules& rules, Winner winner,
                                 Budget& budget) {
  const bool wins = winner == as_winner(position.to_move());
  if (!wins && winner != Winner::kDraw) return std::nullopt;
  const std::optional<Move> move =
      wins ? solver.winning_move(position, rules, budget) : solver.saving_move(position, rules, budget);
  if (!move || legal_moves(position, rules).size() == 1) return move;
  if (const std::optional<Move> shortest =
          wins ? shortest_win(solver, position, rules, budget) : std::nullopt) {
    return shortest;
  }
  // With transfers only the solver's own move is sure to bring a long win nearer.
  if (move->verb != Verb::kTake || (wins && rules.transfers)) return move;
  return keeping_cover(solver, position, rules, winner, budget).value_or(*move);
}

}  // namespace faceup::core::durak
