#include "train/exam.hpp"

#include <vector>

#include "durak/game/dealing.hpp"
#include "durak/player/candidates.hpp"
#include "durak/player/habits.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/study/series.hpp"
#include "train/at_once.hpp"
#include "train/rule_mix.hpp"
#include "train/self_play.hpp"

namespace faceup::train {
namespace {

using core::durak::GameState, core::durak::Move, core::durak::Scores, core::durak::Seat, core::durak::Solver;

double score_in_seat(const Exam& exam, GameState layout, Seat seat, Solver& solver) {
  constexpr int kMostMoves = 2000;  // policies may pass cards round for ever
  constexpr std::uint64_t kEndingNodes = 1000;
  core::Random unused(0);
  std::vector<Move> moves;
  for (int made = 0; made < kMostMoves && !layout.out[seat]; ++made) {
    const auto result = layout.between_rounds() ? known_result(layout, solver, kEndingNodes) : std::nullopt;
    if (result) return (*result)[seat];
    list_candidates(layout, moves);
    if (moves.size() == 1) {
      layout.play(moves.front());
      continue;
    }
    const core::durak::View view = layout.view(layout.mover);
    const auto mind = layout.mover == seat ? exam.candidate : exam.rival;
    layout.play(mind ? moves[learnt::policy_choice(view, moves, 0, unused, *mind)] : cheapest_move(view));
  }
  return layout.scores_if_stopped()[seat];
}

double gain_in_deal(const Exam& exam, std::uint64_t seed) {
  core::Random random(seed);
  const core::durak::GameRules rules = random_rules(random, exam.at_table);
  const GameState deal = deal_game(rules, random.next());
  Solver solver(std::size_t{1} << 18);
  double total = 0;
  for (Seat seat = 0; seat < deal.seats(); ++seat) total += score_in_seat(exam, deal, seat, solver);
  return (total + 1) / deal.seats() - 1;
}

}  // namespace

Lead Exam::take(std::uint64_t seed, int deals, int threads) const {
  std::vector<double> gains(deals);
  const std::uint64_t first = core::Random(~seed).next();
  at_once(threads, [&](std::size_t thread) {
    for (std::size_t deal = thread; deal < gains.size(); deal += threads)
      gains[deal] = gain_in_deal(*this, first + deal);
  });
  core::durak::Series all;
  for (const double gain : gains) all.add(gain);
  return {all.mean(), 1.96 * all.error()};
}

}  // namespace faceup::train
