#include "durak/game/move_numbers.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kSetsOfRank = (1 << kSuitCount) - 1;
constexpr int kDone = 0, kTake = 1, kThrows = 2, kLeads = kThrows + kCardCount,
              kTransfers = kLeads + kRankCount * kSetsOfRank, kCovers = kTransfers + kRankCount * kSetsOfRank;
static_assert(kCovers + kCardCount * kCardCount == kMoveNumbers);

std::optional<int> number_of_set(int first, CardSet cards) {
  const int rank = cards.lowest().rank() - kTwo;
  const std::uint64_t suits = cards.bits() >> rank * kSuitCount;
  if (suits > kSetsOfRank) return std::nullopt;
  return first + rank * kSetsOfRank + static_cast<int>(suits) - 1;
}

CardSet numbered_set(int number) {
  return CardSet::from_bits((number % kSetsOfRank + 1ULL) << number / kSetsOfRank * kSuitCount);
}

// With its suit as the trump.
bool may_cover(Card cover, Card card) { return covers(cover, card, cover.suit()); }

}  // namespace

std::optional<int> number_of(const Move& move) {
  if (move.verb == Verb::kDone) return kDone;
  if (move.verb == Verb::kTake) return kTake;
  if (move.cards.empty()) return std::nullopt;
  if (move.verb == Verb::kLead) return number_of_set(kLeads, move.cards);
  if (move.verb == Verb::kTransfer) return number_of_set(kTransfers, move.cards);
  if (move.cards.size() > 1) return std::nullopt;
  const Card card = move.cards.lowest();
  if (move.verb == Verb::kThrow) return kThrows + card.index();
  if (!may_cover(card, move.target)) return std::nullopt;
  return kCovers + move.target.index() * kCardCount + card.index();
}

std::optional<Move> numbered_move(int number) {
  if (number < 0 || number >= kMoveNumbers) return std::nullopt;
  if (number < kThrows) return Move{number == kDone ? Verb::kDone : Verb::kTake};
  if (number < kLeads) return Move{Verb::kThrow, {Card::from_index(number - kThrows)}};
  if (number < kTransfers) return Move{Verb::kLead, numbered_set(number - kLeads)};
  if (number < kCovers) return Move{Verb::kTransfer, numbered_set(number - kTransfers)};
  const Card card = Card::from_index((number - kCovers) / kCardCount);
  const Card cover = Card::from_index((number - kCovers) % kCardCount);
  return may_cover(cover, card) ? std::optional(Move{Verb::kCover, {cover}, card}) : std::nullopt;
}

}  // namespace faceup::core::durak
