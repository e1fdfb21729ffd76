#include "durak/study/line.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "durak/rules/position_in_line.hpp"
#include "durak/search/allowance.hpp"
#include "durak/study/best_move.hpp"
#include "durak/study/distances.hpp"

namespace faceup::core::durak {
namespace {

// The nodes that one try at counting the moves left may take: at the start of a round, and in its middle.
constexpr std::uint64_t kRoundEffort = 200'000, kMoveEffort = 10'000;

// The line that `choose(game)` plays. It stops early if that has no move, as when its budget runs out.
template <class Choose>
Line follow(PositionInLine game, Winner winner, Choose choose) {
  Line line;
  std::vector<Position> passed;  // the position before each move of the line
  while (!game.result()) {
    if (const auto earlier = std::find(passed.begin(), passed.end(), game.position());
        earlier != passed.end()) {
      if (winner == Winner::kDraw) break;
      // The counted ending has come back to a position from before the counting: cut the detour.
      passed.erase(earlier, passed.end());
      line.moves.resize(passed.size());
    }
    const std::optional<Move> move = choose(game);
    if (!move) return line;
    passed.push_back(game.position());
    line.moves.push_back(*move);
    game.play(*move);
  }
  line.complete = true;
  return line;
}

// Makes the lines of a won game in which the moves that remain are counted.
class CountedPlay {
 public:
  CountedPlay(Solver& solver, const PositionInLine& start, Winner winner, Budget& budget)
      : solver_(solver),
        start_(start),
        winner_(winner == Winner::kAttacker ? Role::kAttacker : Role::kDefender),
        budget_(budget),
        distances_(solver, start.rules(), start.position().cards().size()) {}

  // The first `kept` moves of a line, and best play from there. Incomplete if that is too far to count.
  Line with_counted_end(const std::vector<Move>& moves, std::size_t kept) {
    std::size_t played = 0;
    moves_left_.reset();
    return follow(start_, as_winner(winner_), [&](const PositionInLine& game) -> std::optional<Move> {
      if (played < kept) return moves[played++];
      if (!moves_left_) moves_left_ = try_counting(game, kMoveEffort);
      return moves_left_ ? counted_move(game) : std::nullopt;
    });
  }

  // Tries to count before every move, and until that succeeds lets the loser avoid short wins.
  Line from_the_start() {
    bool first_move = true;
    moves_left_.reset();
    return follow(start_, as_winner(winner_), [&](const PositionInLine& game) -> std::optional<Move> {
      if (budget_.exhausted()) return std::nullopt;
      const bool try_hard = std::exchange(first_move, false) || game.position().table.empty();
      if (!moves_left_) moves_left_ = try_counting(game, try_hard ? kRoundEffort : kMoveEffort);
      if (moves_left_) return counted_move(game);
      if (game.mover() == winner_) {
        return keeping_move(solver_, game.position(), game.rules(), game.renamed(as_winner(winner_)),
                            budget_);
      }
      return stubborn_move(game);
    });
  }

 private:
  std::optional<int> try_counting(const PositionInLine& game, std::uint64_t effort) {
    // Most of a node limit is kept for finishing the line.
    return with_allowance(budget_, std::min(effort, budget_.left() / 32), [&](Budget& part) {
      return distances_.distance(game.position(), game.renamed(winner_), part);
    });
  }

  std::optional<Move> counted_move(const PositionInLine& game) {
    return distances_.best_move(game.position(), game.renamed(winner_), moves_left_.value()--, budget_);
  }

  // The likely move, or else any, after which no short win is in sight; failing that, the longest defence.
  Move stubborn_move(const PositionInLine& game) {
    std::vector<Move> moves = legal_moves(game.position(), game.rules());
    moves.insert(moves.begin(), Solver::likely_move(game.position(), game.rules()));
    Move best = moves.front();
    int longest = -1;
    for (const Move& move : moves) {
      const std::optional<int> distance = try_counting(game.after(move), kMoveEffort);
      if (!distance) return move;
      if (*distance > longest) best = move;
      longest = std::max(longest, *distance);
    }
    return best;
  }

  Solver& solver_;
  PositionInLine start_;
  Role winner_;
  Budget& budget_;
  Distances distances_;
  std::optional<int> moves_left_;
};

}  // namespace

Line first_line(Solver& solver, const Position& position, const Rules& rules, Winner winner, Budget& budget) {
  return follow({position, rules}, winner, [&](const PositionInLine& game) -> std::optional<Move> {
    if (winner == as_winner(other(game.mover()))) return Solver::likely_move(game.position(), rules);
    // A won line is polished later, but a limit may end that before its first move.
    if (winner == Winner::kDraw || (game.position() == position && !rules.transfers)) {
      return keeping_move(solver, game.position(), rules, game.renamed(winner), budget);
    }
    return solver.winning_move(game.position(), rules, budget);
  });
}

void polish(Solver& solver, const Position& position, const Rules& rules, Winner winner, Line& line,
            Budget& budget) {
  if (winner == Winner::kDraw || !line.complete || budget.exhausted()) return;
  CountedPlay play(solver, {position, rules}, winner, budget);
  // From the end backwards, where counting is cheapest, so that even a short time improves the line.
  const std::vector<Move> first = line.moves;
  for (std::size_t kept = first.size(); kept-- > 0;) {
    Line better = play.with_counted_end(first, kept);
    if (!better.complete) break;
    line = std::move(better);
    if (kept == 0) return;
  }
  if (Line best = play.from_the_start(); best.complete) line = std::move(best);
}

Line play_out(Solver& solver, const Position& position, const Rules& rules, Winner winner, Budget& budget) {
  Line line = first_line(solver, position, rules, winner, budget);
  polish(solver, position, rules, winner, line, budget);
  return line;
}

bool find_lines(Solver& solver, std::span<const WantedLine> wanted, const Rules& rules, Budget& budget) {
  std::vector<Line> lines;
  for (const auto& [position, winner, answer] : wanted) {
    lines.push_back(first_line(solver, position, rules, winner, budget));
  }
  bool complete = true;
  auto line = lines.begin();
  for (const auto& [position, winner, answer] : wanted) {
    polish(solver, position, rules, winner, *line, budget);
    complete = complete && line->complete;
    *answer = std::move(line++->moves);
  }
  return complete;
}

}  // namespace faceup::core::durak
