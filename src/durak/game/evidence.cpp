#include "durak/game/evidence.hpp"

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {

void Evidence::add(Kind kind, CardSet cards) {
  if (cards.empty()) return;
  clues_[count_++ % kMostClues] =
      cards.bits() | static_cast<std::uint64_t>(kind) << kKindShift | std::uint64_t{drawn_} << kDrawnShift;
}

void Evidence::note(const Scene& scene, const Move& move, int room) {
  const Table& table = scene.table;
  const CardSet trumps = trumps_of(scene.trump);
  if (room > 0 && (move.verb == Verb::kCover || move.verb == Verb::kTake)) {
    add(Kind::kNoTransfer, table.open().whole_ranks());
  }
  switch (move.verb) {
    case Verb::kLead:
      add(Kind::kCheaperLead, cheaper_than(move.cards.lowest(), trumps));
      add(Kind::kLedRank, move.cards.whole_ranks());
      break;
    case Verb::kCover:
      add(Kind::kCheaperCover, covers_of(move.target, trumps) & cheaper_than(move.cards.lowest(), trumps));
      break;
    case Verb::kTake:
      if (table.open().size() == 1) add(Kind::kTook, covers_of(table.open().lowest(), trumps));
      break;
    case Verb::kDone:
      if (room > 0) add(scene.taking ? Kind::kKeptAtTake : Kind::kKeptAtDiscard, table.cards().whole_ranks());
      break;
    case Verb::kThrow:
    case Verb::kTransfer:
      break;
  }
}

}  // namespace faceup::core::durak
