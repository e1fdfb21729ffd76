#include "durak/study/proof_moves.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "durak/search/allowance.hpp"

namespace faceup::core::durak {
namespace {

using proof::Mark;

// How many new places a way back into the proof may have. Looking further costs more than it saves.
constexpr int kLongestShortcut = 2;
// The nodes that testing one move may take, before the solver is left to name its own.
constexpr std::uint64_t kTestEffort = 20'000;
// The search's estimate misses what its shortcuts cost when spelled out, so it is added to `likely_size`.
constexpr float kEffortWeight = 25;

CardSet covers_of(Card card, Trump trump) {
  const CardSet higher =
      CardSet::from_bits(CardSet::of_suit(card.suit()).bits() & ~std::uint64_t{1} << card.index());
  return trump && card.suit() != *trump ? higher | CardSet::of_suit(*trump) : higher;
}

int rank_count(CardSet cards) { return cards.whole_ranks().size() / kSuitCount; }

// Rises with the likely size of the proof from a place: with the moves that the owner needs to get out, and
// the replies that the opponent has on the way. The weights were fitted to random 6v6 and 7v7 deals.
int likely_size(const Position& position, Role owner) {
  const bool attacks = owner == Role::kAttacker;
  CardSet own = position.hand(owner);
  CardSet theirs = position.hand(other(owner));
  bool taken = position.taking;
  int defences = 0;
  for (const Card card : position.taking ? CardSet() : position.table.open()) {
    const int covers = (covers_of(card, position.trump) & position.defender).size();
    defences += covers;
    taken |= covers == 0;
  }
  if (taken) (attacks ? theirs : own) |= position.table.cards();

  CardSet unbeatable;
  int beatings = 0;
  for (const Card card : own) {
    const int covers = (covers_of(card, position.trump) & theirs).size();
    beatings += covers;
    if (covers == 0) unbeatable.insert(card);
  }
  const int trumps = position.trump ? (own & CardSet::of_suit(*position.trump)).size() : 0;
  const int hand = 10 * own.size() + 8 * rank_count(own) + 16 * rank_count(own - unbeatable.whole_ranks()) +
                   beatings - 8 * trumps;
  if (attacks) return hand + 10 * defences;
  const int throws = (position.attacker & position.table.cards().whole_ranks()).size();
  return hand + 14 * throws + (taken || position.table.empty() ? 20 : 0);
}

}  // namespace

// A win must have no cycle. The solver's winning moves never lead back; nor does a shortcut, which ends in
// finished places and passes none on the path. Any other winning move might, if there are transfers.
std::optional<Move> ProofMoves::choose(const PositionInLine& game, const std::vector<Move>& moves) {
  if (moves.size() == 1) return moves.front();
  for (const int most : {0, kLongestShortcut}) {  // the first look is cheap, and often enough
    if (const std::optional<Move> move = shortcut(game, moves, most).move) return move;
  }
  if (drawn() || !rules_.transfers) {
    if (const std::optional<Move> move = brisk_move(game, moves)) return move;
  }
  return drawn() ? solver_.saving_move(game.position(), rules_, budget_)
                 : solver_.winning_move(game.position(), rules_, budget_);
}

// How many places the proof needs to add to hold this one, or more than `most`.
int ProofMoves::places_to_add(const PositionInLine& game, int most) const {
  const int too_many = most + 1;
  if (const auto result = game.result()) {
    return bears_out(claim_, *result, owner_) ? 0 : too_many;
  }
  const Mark mark = marks_.get({game, owner_});
  if (mark != Mark::kNew) return mark == Mark::kFinished || drawn() ? 0 : too_many;
  if (most == 0) return too_many;

  const std::vector<Move> moves = legal_moves(game.position(), rules_);
  if (game.mover() == owner_) return 1 + shortcut(game, moves, most - 1).places;
  int count = 1;
  for (auto move = moves.rbegin(); move != moves.rend() && count <= most; ++move) {
    count += places_to_add(game.after(*move), most - count);
  }
  return count;
}

// The move that gets back into the proof, or ends the game, with the fewest new places, if `most` suffice.
ProofMoves::Shortcut ProofMoves::shortcut(const PositionInLine& game, const std::vector<Move>& moves,
                                          int most) const {
  Shortcut best{std::nullopt, most + 1};
  for (auto move = moves.begin(); move != moves.end() && best.places > 0; ++move) {
    const int places = places_to_add(game.after(*move), best.places - 1);
    if (places < best.places) best = {*move, places};
  }
  return best;
}

// Tests the moves from the smallest likely proof up.
std::optional<Move> ProofMoves::brisk_move(const PositionInLine& game, const std::vector<Move>& moves) {
  std::vector<std::pair<float, const Move*>> ranked;
  ranked.reserve(moves.size());
  for (const Move& move : moves) {
    const PositionInLine next = game.after(move);
    const float effort = Solver::likely_effort(next.position(), rules_, next.renamed(owner_), drawn());
    ranked.emplace_back(
        static_cast<float>(likely_size(next.position(), next.renamed(owner_))) + kEffortWeight * effort,
        &move);
  }
  std::sort(ranked.begin(), ranked.end());
  for (const auto& [size, move] : ranked) {
    if (move == ranked.back().second) return *move;  // one of the moves bears out the claim
    const PositionInLine next = game.after(*move);
    const std::optional<bool> wins = with_allowance(budget_, kTestEffort, [&](Budget& part) {
      return solver_.wins(next.position(), rules_, next.renamed(drawn() ? other(owner_) : owner_), part);
    });
    if (!wins) break;
    if (*wins != drawn()) return *move;
  }
  return std::nullopt;
}

}  // namespace faceup::core::durak
