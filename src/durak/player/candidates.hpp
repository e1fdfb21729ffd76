#pragma once

#include <vector>

#include "durak/game/layout.hpp"

namespace faceup::core::durak {

// The legal moves that a player needs to weigh. Without transfers, leading several cards is never better
// than leading one and throwing the rest; and open cards can be covered in any order, so the dearest is.
std::vector<Move> candidate_moves(const Position& position, const Rules& rules);

// Plays an unfinished game to the end of its round. Where there are several candidates, `choose(moves)` gives
// the index of one.
template <class Choose>
void finish_round(Layout& layout, const Choose& choose) {
  for (bool done = false; !done;) {
    const std::vector<Move> moves = candidate_moves(layout.position(), layout.rules_in_force());
    const Move& move = moves[moves.size() == 1 ? 0 : choose(moves)];
    done = move.verb == Verb::kDone;
    layout.play(move);
  }
}

}  // namespace faceup::core::durak
