#pragma once

#include <vector>

#include "durak/game/state.hpp"

namespace faceup::core::durak {

// The legal moves that a player needs to weigh. Without transfers, leading several cards is never better
// than leading one and throwing the rest; and open cards can be covered in any order, so the dearest is.
void list_candidates(const GameState& state, std::vector<Move>& moves);

// Plays an unfinished game to the end of its round. Where there are several candidates, `choose(moves)` gives
// the index of one. `moves` only lends its memory.
template <class Choose>
void finish_round(GameState& state, std::vector<Move>& moves, const Choose& choose) {
  do {
    list_candidates(state, moves);
    state.play(moves[moves.size() == 1 ? 0 : choose(moves)]);
  } while (!state.between_rounds());
}

}  // namespace faceup::core::durak
