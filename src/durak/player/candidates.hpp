#pragma once

#include <vector>

#include "durak/game/state.hpp"

namespace faceup::core::durak {

// The legal moves that a player needs to weigh. Without transfers, leading several cards is never better
// than leading one and throwing the rest; and open cards can be covered in any order, so the dearest is.
std::vector<Move> candidate_moves(const GameState& state);

// Plays an unfinished game to the end of its round. Where there are several candidates, `choose(moves)` gives
// the index of one.
template <class Choose>
void finish_round(GameState& state, const Choose& choose) {
  do {
    const std::vector<Move> moves = candidate_moves(state);
    state.play(moves[moves.size() == 1 ? 0 : choose(moves)]);
  } while (!state.between_rounds());
}

}  // namespace faceup::core::durak
