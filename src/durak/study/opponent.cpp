#include "durak/study/opponent.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "durak/rules/position_in_line.hpp"
#include "durak/study/analysis.hpp"

namespace faceup::core::durak {

namespace {

// The person's wrong moves, then minus the right ones: larger is better for the solver.
using Traps = std::pair<int, int>;
constexpr Traps kGameOver{-1, 0};

class Trapper {
 public:
  Trapper(Solver& solver, const Rules& rules, Budget& budget)
      : solver_(solver), rules_(rules), budget_(budget) {}

  // The solver often moves several times running. It compares `choices` of those moves, and plays any
  // good move after that.
  std::pair<Move, Traps> best(const Position& position, int choices) {
    const Analysis analysis =
        analyse(solver_, position, rules_, {.best = true, .moves = choices > 0}, budget_);
    complete_ = complete_ && analysis.complete;
    std::pair chosen{analysis.best.value(), kGameOver};
    if (!complete_) return chosen;
    chosen.second = traps_after(position, chosen.first, choices - 1);
    for (const Rating& rating : analysis.moves.value_or(std::vector<Rating>{})) {
      if (rating.winner != analysis.winner || rating.move == analysis.best) continue;
      const Traps traps = traps_after(position, rating.move, choices - 1);
      if (complete_ && traps > chosen.second) chosen = {rating.move, traps};
    }
    return chosen;
  }

  [[nodiscard]] bool complete() const { return complete_; }

 private:
  Traps traps_after(const Position& position, const Move& move, int choices) {
    PositionInLine game(position, rules_);
    game.play(move);
    const Position& next = game.position();
    if (outcome(next, rules_)) return kGameOver;
    if (game.renamed(next.to_move()) == position.to_move()) return best(next, choices).second;

    Ratings ratings = Ratings::blank(next, rules_);
    rate(solver_, next, rules_, ratings, budget_);
    complete_ = complete_ && ratings.complete();
    const auto right =
        static_cast<int>(std::count_if(ratings.moves.begin(), ratings.moves.end(), [&](const Rating& rating) {
          return rating.winner == ratings.winner;
        }));
    return {static_cast<int>(ratings.moves.size()) - right, -right};
  }

  Solver& solver_;
  Rules rules_;
  Budget& budget_;
  bool complete_ = true;
};

}  // namespace

Reply choose_reply(Solver& solver, const Position& position, const Rules& rules, Budget& budget) {
  const Analysis analysis = analyse(solver, position, rules, {.best = true}, budget);
  if (!analysis.complete || analysis.winner == as_winner(position.to_move())) {
    return {analysis.best.value(), analysis.complete};
  }
  constexpr int kChoices = 2;
  Trapper trapper(solver, rules, budget);
  const Move move = trapper.best(position, kChoices).first;
  // A budget that ran out early may have left only a guess, where the first move is known to be sound.
  return {trapper.complete() ? move : analysis.best.value(), trapper.complete()};
}

}  // namespace faceup::core::durak
