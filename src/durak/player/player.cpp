#include "durak/player/player.hpp"

#include <algorithm>
#include <tuple>

#include "durak/player/candidates.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/player/race.hpp"
#include "durak/player/thinking.hpp"
#include "durak/rules/card_sets.hpp"
#include "durak/search/allowance.hpp"
#include "durak/study/best_move.hpp"

namespace faceup::core::durak {
namespace {

View without_memory(View view) {
  view.gone = {};
  for (SeenHand& seen : view.seen) seen = {seen.size};
  return view;
}

}  // namespace

Move choose_move(const View& view, const Method& method, std::uint64_t seed, Budget& budget) {
  std::vector<Move> moves;
  list_candidates(GameState(view), moves);
  if (moves.size() == 1) return moves.front();
  Random random = random_for(view, seed);
  const auto by_policy = [&](const View& seen) {
    return moves[learnt::policy_choice(seen, moves, method.temperature, random)];
  };
  if (random_fraction(random) < method.habit) return cheapest_move(view);
  if (method.forgetful) return by_policy(without_memory(view));

  const std::uint64_t nodes = view.at_table() ? method.table_exact_nodes : method.exact_nodes;
  if (const std::optional<Duel> duel = nodes > 0 ? known_duel(view) : std::nullopt) {
    Solver solver(solver_bytes(budget));
    const Rules& rules = duel->rules;
    const Winner winner = with_allowance(
        budget, nodes, [&](Budget& part) { return solver.solve(duel->position, rules, part); });
    const std::optional<Move> move = with_allowance(budget, 4 * nodes, [&](Budget& part) {
      return keeping_move(solver, duel->position, rules, winner, part);
    });
    // The rest of such a lead can still be thrown.
    if (move && move->verb == Verb::kLead && !rules.transfers) return {Verb::kLead, {move->cards.lowest()}};
    if (move) return *move;
    // The policy learnt against an opponent who errs, so in a lost game it sets the most traps.
    if (winner == as_winner(other(view.role()))) return by_policy(view);
  }
  if (method.effort_for(view).steps == 0) return by_policy(view);

  const std::vector<Estimate> estimates = race_moves(view, moves, method, Aim::kBestMove, random, budget);
  const auto lower = [](const Estimate& a, const Estimate& b) { return a.score < b.score; };
  return moves[std::max_element(estimates.begin(), estimates.end(), lower) - estimates.begin()];
}

Move cheapest_move(const View& view) {
  const CardSet trumps = trumps_of(view.trump);
  const auto price = [&](const Move& move) {
    if (move.cards.empty()) return std::tuple(2, 0, 0);
    const bool trump = !(move.cards & trumps).empty();
    const bool kept_back = trump && move.verb == Verb::kThrow && view.stock_size > 0;
    return std::tuple(kept_back ? 3 : int{trump}, move.cards.lowest().rank(), move.cards.size());
  };
  const std::vector<Move> moves = legal_moves(view);
  return *std::min_element(moves.begin(), moves.end(),
                           [&](const Move& a, const Move& b) { return price(a) < price(b); });
}

}  // namespace faceup::core::durak
