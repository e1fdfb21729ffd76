#include "durak/study/distances.hpp"

#include <algorithm>
#include <cstddef>

#include "durak/rules/position_in_line.hpp"
#include "durak/study/line.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kMostTableBits = 15;
// With this many moves to spare, asking the solver whether there is a win at all is the cheaper refutation.
constexpr int kSlackForSolver = 4;

// The winner plays at most one rank a move, and a `done` ends the game.
int fewest_moves(const Position& position, Role winner) {
  return position.hand(winner).whole_ranks().size() / kSuitCount + 1;
}

}  // namespace

std::vector<Move> cheapest_first(const Position& position, const Rules& rules) {
  std::vector<Move> moves = legal_moves(position, rules);
  const CardSet trumps = position.trump ? CardSet::of_suit(*position.trump) : CardSet{};
  std::stable_partition(moves.begin(), moves.end(), [&](const Move& move) {
    return !move.cards.empty() && (move.cards & trumps).empty();
  });
  return moves;
}

Distances::Distances(Solver& solver, const Rules& rules, int cards)
    : solver_(solver), rules_(rules), table_(std::size_t{1} << std::min(cards + 3, kMostTableBits)) {
  static_assert(sizeof(Entry) << kMostTableBits < kLineMemory);
}

std::optional<int> Distances::distance(const Position& position, Role winner, Budget& budget, int most) {
  for (int moves = 0; moves <= most; ++moves) {
    const std::optional<bool> wins = wins_within(position, winner, moves, budget);
    if (!wins) break;
    if (*wins) return moves;
  }
  return std::nullopt;
}

std::optional<Move> Distances::best_move(const Position& position, Role winner, int distance,
                                         Budget& budget) {
  // The winner needs a move that keeps to the distance, the loser one that allows nothing shorter.
  const bool hurries = position.to_move() == winner;
  for (const Move& move : cheapest_first(position, rules_)) {
    const std::optional<bool> wins = wins_after(position, winner, move, distance - (hurries ? 1 : 2), budget);
    if (!wins) break;
    if (*wins == hurries) return move;
  }
  return std::nullopt;
}

std::optional<bool> Distances::wins_after(const Position& position, Role winner, const Move& move, int moves,
                                          Budget& budget) {
  const PositionInLine next = PositionInLine(position, rules_).after(move);
  return wins_within(next.position(), next.renamed(winner), moves, budget);
}

std::optional<bool> Distances::wins_within(const Position& position, Role winner, int moves, Budget& budget) {
  if (const std::optional<Winner> result = outcome(position, rules_)) {
    return moves >= 0 && result == as_winner(winner);
  }
  if (moves < fewest_moves(position, winner)) return false;

  const IdentityInGame identity(position);
  Entry& slot = table_[identity.hash(static_cast<std::uint64_t>(winner)) & (table_.size() - 1)];
  // A copy, because the search below may give the slot to another position.
  Entry entry = slot.position == identity && slot.winner == winner ? slot : Entry{identity, winner};
  if (moves < entry.at_least) return false;
  if (moves >= entry.at_most) return true;
  if (budget.exhausted()) return std::nullopt;
  budget.spend(1);

  const std::optional<bool> wins = search(position, winner, moves, entry, budget);
  if (wins == true) entry.at_most = static_cast<std::uint8_t>(moves);
  if (wins == false) entry.at_least = std::max(entry.at_least, static_cast<std::uint8_t>(moves + 1));
  slot = entry;
  return wins;
}

std::optional<bool> Distances::search(const Position& position, Role winner, int moves, Entry& entry,
                                      Budget& budget) {
  const bool hurries = position.to_move() == winner;
  if (!entry.won && position.table.empty() && moves >= fewest_moves(position, winner) + kSlackForSolver) {
    const std::optional<bool> wins = solver_.wins(position, rules_, winner, budget);
    if (wins == false) entry.at_least = kNever;
    if (wins != true) return wins;
    entry.won = true;
  }
  const std::vector<Move> options = legal_moves(position, rules_);
  for (std::size_t tried = 0; tried < options.size(); ++tried) {
    const std::size_t index = (entry.first_move + tried) % options.size();
    const std::optional<bool> wins = wins_after(position, winner, options[index], moves - 1, budget);
    if (wins == !hurries) continue;
    entry.first_move = static_cast<std::uint8_t>(index);
    return wins;
  }
  return !hurries;
}

}  // namespace faceup::core::durak
