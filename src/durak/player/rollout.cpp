#include "durak/player/rollout.hpp"

#include "durak/player/candidates.hpp"
#include "durak/player/learnt/opinions.hpp"

namespace faceup::core::durak {
namespace {

// Nobody plays just like the policy, so a move must not count on its every quirk.
constexpr double kOtherTemperature = 0.008;
constexpr std::uint64_t kNodesAStep = 2;
constexpr std::uint64_t kWhimsALayout = 16;

}  // namespace

// The policy overlooks combinations, and the solver credits both players with cards that they cannot see. The
// mean of the two is better than either.
double Rollout::result(const GameState& layout, std::span<const Move> moves, Random whims) {
  GameState next = layout.with_own(moves);
  const std::optional<double> open_handed = solved(next, effort_.open_nodes);
  const double played = played_on(next, layout.stock.cards(), whims);
  return open_handed ? (*open_handed + played) / 2 : played;
}

double Rollout::remembered_result(const GameState& layout, std::span<const Move> moves, std::size_t key,
                                  std::uint64_t whims) {
  if (!has_few_layouts(layout, layout.stock.size())) return result(layout, moves, Random(whims));
  const std::uint64_t hand = layout.hands[layout.after(0)].bits();
  std::uint64_t rest = whims % kWhimsALayout;
  for (int depth = 0; depth < layout.stock.size(); ++depth) rest = rest << 8 | layout.stock[depth].index();
  const auto [entry, is_new] = known_.try_emplace({hand, rest << 16 | key, layout.hands[0].bits()});
  if (is_new) entry->second = result(layout, moves, Random(Random(hand).next() ^ rest));
  return entry->second;
}

Move Rollout::next_move(const GameState& layout, Random& whims) {
  list_candidates(layout, moves_);
  return moves_[moves_.size() == 1 ? 0 : choice(layout, moves_, whims)];
}

std::size_t Rollout::choice(const GameState& layout, const std::vector<Move>& moves, Random& whims) {
  ++steps_;
  const Seat mover = layout.mover;
  return learnt::policy_choice(layout.view(mover), moves, mover == 0 ? 0 : kOtherTemperature, whims);
}

double Rollout::played_on(GameState& layout, CardSet stock, Random& whims) {
  const auto choose = [&](const std::vector<Move>& moves) { return choice(layout, moves, whims); };
  // With one card in the stock two players know all, and the game is the solver's.
  const auto all_known = [&layout] { return layout.two_left() && layout.stock.size() <= 1; };
  if (!layout.between_rounds()) finish_round(layout, moves_, choose);
  for (int round = 1; round < effort_.rounds && !all_known() && !layout.out[0] && !layout.scores(); ++round) {
    stock = layout.stock.cards();
    finish_round(layout, moves_, choose);
  }

  if (layout.out[0]) return 1;
  ++steps_;
  if (const std::optional<Scores> scores = layout.scores()) return scores->front();
  if (const std::optional<double> exact = all_known() ? solved(layout, effort_.end_nodes) : std::nullopt)
    return *exact;
  steps_ += layout.players_left() - 2;
  return learnt::expected_scores(layout, stock).front();
}

std::optional<double> Rollout::solved(const GameState& layout, std::uint64_t nodes) {
  const std::optional<Duel> duel = nodes > 0 ? layout.duel() : std::nullopt;
  if (!duel) return std::nullopt;
  if (!solver_) solver_.emplace(solver_bytes_);
  Budget budget(nodes);
  const std::optional<Scores> scores = duel->scores_of(solver_->solve(duel->position, duel->rules, budget));
  steps_ += budget.spent() / kNodesAStep;
  return scores ? std::optional(scores->front()) : std::nullopt;
}

}  // namespace faceup::core::durak
