#pragma once

#include <optional>
#include <vector>

#include "durak/proof/walk.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// Chooses the owner's moves for one strategy of a proof, so as to keep the proof small.
class ProofMoves {
 public:
  // `marks` are those of the walk that asks. The references must outlive this.
  ProofMoves(Solver& solver, const proof::Claim& claim, Role owner, const proof::Marks& marks, Budget& budget)
      : solver_(solver), claim_(claim), rules_(claim.rules), owner_(owner), marks_(marks), budget_(budget) {}

  // One of the legal `moves` that bears out the claim. Empty if the budget ran out.
  std::optional<Move> choose(const PositionInLine& game, const std::vector<Move>& moves);

 private:
  struct Shortcut {
    std::optional<Move> move;
    int places;
  };

  [[nodiscard]] bool drawn() const { return claim_.winner == Winner::kDraw; }
  [[nodiscard]] int places_to_add(const PositionInLine& game, int most) const;
  [[nodiscard]] Shortcut shortcut(const PositionInLine& game, const std::vector<Move>& moves, int most) const;
  std::optional<Move> brisk_move(const PositionInLine& game, const std::vector<Move>& moves);

  Solver& solver_;
  const proof::Claim& claim_;
  const Rules& rules_;
  Role owner_;
  const proof::Marks& marks_;
  Budget& budget_;
};

}  // namespace faceup::core::durak
