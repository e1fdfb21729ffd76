#include "durak/player/rollout.hpp"

#include "durak/player/candidates.hpp"
#include "durak/player/learnt/opinions.hpp"

namespace faceup::core::durak {
namespace {

// Nobody plays just like the policy, so a move must not count on its every quirk.
constexpr double kOtherTemperature = 0.008;
constexpr std::uint64_t kNodesAStep = 2;

}  // namespace

// The policy overlooks combinations, and the solver credits both players with cards that they cannot see. The
// mean of the two is better than either.
double Rollout::result(Layout layout, const Move& move, Random whims) {
  layout.play(move);
  const std::optional<double> open_handed = solved(layout, effort_.open_nodes);
  const double played = played_on(layout, move.verb == Verb::kDone, whims);
  return open_handed ? (*open_handed + played) / 2 : played;
}

double Rollout::played_on(Layout& layout, bool between_rounds, Random& whims) {
  const auto choose = [&](const std::vector<Move>& moves) {
    ++steps_;
    const Role mover = layout.to_move();
    return learnt::policy_choice(layout.view(mover), moves, mover == player_ ? 0 : kOtherTemperature, whims);
  };
  // With one card in the stock both players know all, and the game is the solver's.
  const auto all_known = [&layout] { return layout.position().stock.size() <= 1; };
  if (!between_rounds) finish_round(layout, choose);
  for (int round = 1; round < effort_.rounds && !all_known(); ++round) finish_round(layout, choose);

  ++steps_;
  if (const std::optional<Winner> winner = layout.outcome()) return score_of(player_, *winner);
  const std::optional<double> exact = all_known() ? solved(layout, effort_.end_nodes) : std::nullopt;
  return exact ? *exact : learnt::expected_score(layout, player_);
}

std::optional<double> Rollout::solved(const Layout& layout, std::uint64_t nodes) {
  const Rules& rules = layout.rules();
  if (nodes == 0 || layout.rules_in_force() != rules) return std::nullopt;
  Budget budget(nodes);
  const Winner winner = solver_.solve(layout.position(), rules, budget);
  steps_ += budget.spent() / kNodesAStep;
  if (winner == Winner::kUnknown) return std::nullopt;
  return score_of(player_, layout.seated().renamed(winner));
}

}  // namespace faceup::core::durak
