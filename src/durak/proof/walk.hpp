#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "durak/proof/format.hpp"
#include "durak/proof/marks.hpp"

namespace faceup::core::durak::proof {

// Whether a game that ends so bears out the claim, for the owner of a strategy. Here and below, players are
// named by their roles in the claim's position.
constexpr bool bears_out(const Claim& claim, Winner result, Role owner) {
  return result == as_winner(owner) || (result == Winner::kDraw && claim.winner == Winner::kDraw);
}

// Whose strategies a proof holds, in order: the winner's, or for a draw both.
std::vector<Role> owners(Winner winner);

// Fills the vector with the moves of a strategy at a place.
using Strategy = std::function<void(const PositionInLine&, std::vector<Move>&)>;

// Follows a strategy depth first from the claim's position, and asks it once about each place, in the
// order of the file. It takes the moves on trust. Throws Rejected if a game ends otherwise than claimed,
// or a win has a cycle. `marks` starts empty.
void walk(const Claim& claim, Role owner, Marks& marks, const Strategy& strategy);

}  // namespace faceup::core::durak::proof
