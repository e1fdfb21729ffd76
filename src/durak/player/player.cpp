#include "durak/player/player.hpp"

#include <algorithm>

#include "durak/player/candidates.hpp"
#include "durak/player/habits.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/player/race.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"
#include "durak/study/best_move.hpp"

namespace faceup::core::durak {
namespace {

View without_memory(View view) {
  view.gone = {};
  for (SeenHand& seen : view.seen) seen = {seen.size};
  return view;
}

// He follows his habit unless he sees that another move is clearly better. How clearly varies with his
// attention. So each move is one that people play, or the policy's best.
Move unsearched_move(const View& view, std::vector<Move> moves, const Method& method, Random& random) {
  if (method.habit == 0) return moves[learnt::policy_choice(view, moves, 0, random)];
  const Move habitual = habitual_move(view);
  moves.push_back(first_step(view, habitual));
  const std::vector<double> merits =
      learnt::move_merits(method.forgetful ? without_memory(view) : view, moves);
  const std::size_t best = learnt::index_of_best(merits);
  // Among more players a move changes his share of being the fool by less.
  const double gain = (merits[best] - merits.back()) * view.players_left() / 2;
  return gain > 2 * method.habit * random_fraction(random) ? with_its_pair(view, moves[best]) : habitual;
}

}  // namespace

Move choose_move(const View& view, const Method& method, std::uint64_t seed, Budget& budget) {
  return first_step(view, choose_whole_move(view, method, seed, budget));
}

Move choose_whole_move(const View& view, const Method& method, std::uint64_t seed, Budget& budget) {
  std::vector<Move> moves;
  list_candidates(GameState(view), moves);
  if (moves.size() == 1) return moves.front();
  Random random = random_for(view, seed);

  bool searches = method.effort_for(view).steps > 0;
  const std::uint64_t nodes = method.exact_nodes_for(view);
  if (const std::optional<Duel> duel = nodes > 0 ? known_duel(view) : std::nullopt) {
    Solver solver(solver_bytes(budget));
    const Rules& rules = duel->rules;
    const Winner winner = with_allowance(
        budget, nodes, [&](Budget& part) { return solver.solve(duel->position, rules, part); });
    const std::optional<Move> move = with_allowance(budget, 4 * nodes, [&](Budget& part) {
      return keeping_move(solver, duel->position, rules, winner, part);
    });
    if (move) return *move;
    // The policy learnt against an opponent who errs, so in a lost game it sets the most traps.
    if (winner == as_winner(other(view.role()))) searches = false;
  }
  if (const std::optional<Move> last = finishing_move(view)) return *last;
  if (!searches) return unsearched_move(view, moves, method, random);

  const std::vector<Estimate> estimates = race_moves(view, moves, method, Aim::kBestMove, random, budget);
  const auto lower = [](const Estimate& a, const Estimate& b) { return a.score < b.score; };
  return moves[std::max_element(estimates.begin(), estimates.end(), lower) - estimates.begin()];
}

}  // namespace faceup::core::durak
