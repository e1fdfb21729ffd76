#include "durak/player/thinking.hpp"

namespace faceup::core::durak {

Random random_for(const View& view, std::uint64_t seed) {
  for (const CardSet cards : {view.hand, view.table.cards(), view.gone})
    seed = Random(seed).next() ^ cards.bits();
  // The latest clue tells apart the turns of a game that goes round.
  if (view.seen[0].evidence.size() > 0) seed = Random(seed).next() ^ view.seen[0].evidence[0].cards.bits();
  return Random(seed);
}

}  // namespace faceup::core::durak
