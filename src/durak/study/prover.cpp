#include "durak/study/prover.hpp"

#include <optional>
#include <vector>

#include "durak/proof/walk.hpp"
#include "durak/study/proof_moves.hpp"

namespace faceup::core::durak {
namespace {

using proof::Marks;

// Ends the walk.
struct Stopped {
  Proof::State state;
};

void add_strategy(Proof& made, Role owner, Solver& solver, Budget& budget, std::size_t memory_bytes) {
  Marks marks(0);
  ProofMoves chooser(solver, made.claim, owner, marks, budget);
  walk(made.claim, owner, marks, [&](const PositionInLine& game, std::vector<Move>& moves) {
    if (budget.exhausted()) throw Stopped{Proof::State::kOutOfBudget};
    // A string that grows holds its bytes twice for a moment.
    if (marks.bytes() + 2 * made.bytes.size() > memory_bytes) throw Stopped{Proof::State::kOutOfMemory};
    budget.spend(1);
    moves = legal_moves(game.position(), game.rules());
    if (game.mover() == owner) {
      const std::optional<Move> move = chooser.choose(game, moves);
      if (!move) throw Stopped{Proof::State::kOutOfBudget};
      moves = {*move};
    }
    proof::append_moves(made.bytes, moves);
    ++made.positions;
  });
}

}  // namespace

Proof prove(Solver& solver, const Position& position, const GameRules& rules, Budget& budget,
            std::size_t memory_bytes) {
  Proof made{.claim = {position, rules, solver.solve(position, rules, budget)}};
  try {
    if (made.claim.winner == Winner::kUnknown) throw Stopped{Proof::State::kOutOfBudget};
    made.bytes = header_text(made.claim);
    for (const Role owner : proof::owners(made.claim.winner)) {
      add_strategy(made, owner, solver, budget, memory_bytes);
    }
  } catch (const Stopped& stopped) {
    made.state = stopped.state;
    made.bytes = {};
  }
  return made;
}

}  // namespace faceup::core::durak
