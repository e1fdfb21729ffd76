#include "durak/player/candidates.hpp"

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {

void list_candidates(const GameState& state, std::vector<Move>& moves) {
  state.list_moves(moves);
  if (state.table.empty() && !state.rules.transfers) {
    std::erase_if(moves, [](const Move& move) { return move.cards.size() > 1; });
  } else if (const CardSet open = state.table.open(); open.size() > 1) {
    const CardSet trumps = open & trumps_of(state.trump);
    Card dearest;
    for (const Card card : trumps.empty() ? open : trumps) dearest = card;
    std::erase_if(moves,
                  [&](const Move& move) { return move.verb == Verb::kCover && move.target != dearest; });
  }
}

}  // namespace faceup::core::durak
