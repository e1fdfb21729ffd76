#include "durak/player/thinking.hpp"

#include <algorithm>

namespace faceup::core::durak {

Solver solver_within(const Budget& budget) {
  constexpr std::size_t kMostBytes = std::size_t{64} << 20;
  return Solver(std::min(kMostBytes, budget.memory_bytes()));
}

Random random_for(const View& view, std::uint64_t seed) {
  for (const CardSet cards : {view.hand, view.table.cards(), view.gone})
    seed = Random(seed).next() ^ cards.bits();
  // The latest clue tells apart the turns of a game that goes round.
  if (view.seen[0].evidence.size() > 0) seed = Random(seed).next() ^ view.seen[0].evidence[0].cards.bits();
  return Random(seed);
}

}  // namespace faceup::core::durak
