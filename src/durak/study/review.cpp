#include "durak/study/review.hpp"

#include <algorithm>
#include <utility>

#include "durak/search/allowance.hpp"
#include "durak/study/ratings.hpp"
#include "durak/study/reasons.hpp"

namespace faceup::core::durak {
namespace {

// The game at the start and after each move.
std::vector<SeatedPosition> replay(const SeatedPosition& start, std::span<const PlayedMove> moves) {
  std::vector<SeatedPosition> games{start};
  for (const PlayedMove& move : moves) {
    SeatedPosition game = games.back();
    for (const Move& step : move.steps) game.play(step);
    games.push_back(game);
  }
  return games;
}

void list_better_moves(Solver& solver, const SeatedPosition& game, Mistake& mistake, Budget& budget) {
  Ratings ratings = Ratings::blank(game.position(), game.rules());
  ratings.winner = game.renamed(mistake.before);
  rate(solver, game.position(), game.rules(), ratings, budget);
  std::vector<Move> better;
  for (const Rating& rating : ratings.moves) {
    if (rating.winner == ratings.winner) better.push_back(rating.move);
  }
  if (better.size() >= mistake.better.size()) mistake.better = std::move(better);
  mistake.better_cut_short = !ratings.complete();
}

}  // namespace

void review_further(Solver& solver, const SeatedPosition& start, std::span<const PlayedMove> moves,
                    Review& found, Budget& budget) {
  const std::vector<SeatedPosition> games = replay(start, moves);
  std::vector<Winner>& winners = found.winners;
  const auto solve = [&](std::size_t played) {
    if (winners[played] != Winner::kUnknown) return;
    winners[played] = games[played].renamed(solver.solve(games[played].position(), start.rules(), budget));
  };

  winners.resize(games.size(), Winner::kUnknown);
  solve(moves.size());
  found.complete = true;
  for (std::size_t number = moves.size(); number > 0; --number) {
    const SeatedPosition& game = games[number - 1];
    const Role player = game.player_of(moves[number - 1].steps.front().verb);
    const Winner after = winners[number];
    // A player who is winning after a move in turn was winning before it.
    if (player == game.mover() && after == as_winner(player)) winners[number - 1] = after;
    solve(number - 1);
    const Winner before = winners[number - 1];
    if (before == after || before == Winner::kUnknown || after == Winner::kUnknown) continue;

    auto mistake = std::find_if(found.mistakes.begin(), found.mistakes.end(),
                                [number](const Mistake& each) { return each.number >= number; });
    if (mistake == found.mistakes.end() || mistake->number != number) {
      mistake = found.mistakes.insert(mistake, {number, player, before, after, {}, true});
    }
    if (mistake->better_cut_short) list_better_moves(solver, game, *mistake, budget);
    found.complete = found.complete && !mistake->better_cut_short;
  }
  if (std::count(winners.begin(), winners.end(), Winner::kUnknown) > 0) found.complete = false;
}

void review_in_turns(Solver& solver, const SeatedPosition& start, std::span<const PlayedMove> moves,
                     Review& found, std::uint64_t nodes, Budget& budget,
                     const std::function<void(Budget&)>& give_reasons) {
  do {
    with_allowance(budget, nodes, [&](Budget& part) { review_further(solver, start, moves, found, part); });
    give_reasons(budget);
    nodes = std::min(nodes, Budget::kUnlimited / 2) * 2;
  } while (!found.complete && !budget.exhausted());
}

bool explain(Solver& solver, const SeatedPosition& start, std::span<const PlayedMove> moves,
             const std::vector<std::size_t>& numbers, Review& review, Budget& budget) {
  const std::vector<SeatedPosition> games = replay(start, moves);
  std::vector<WantedLine> wanted;
  for (Mistake& mistake : review.mistakes) {
    if (mistake.explained || std::find(numbers.begin(), numbers.end(), mistake.number) == numbers.end())
      continue;
    mistake.explained = true;
    wanted.push_back({games[mistake.number], mistake.after, &mistake.refutation});
    wanted.push_back({games[mistake.number - 1], mistake.before, &mistake.line});
  }
  return find_lines(solver, wanted, budget);
}

}  // namespace faceup::core::durak
