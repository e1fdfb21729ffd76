#include "durak/coach/likeness.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "durak/player/habits.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "durak/study/series.hpp"

namespace faceup::core::durak {
namespace {

// One great slip must not outweigh many choices.
constexpr double kMostGap = 0.02, kMostLoss = 0.1;
constexpr double kNoLoss = 0.002;
// At a table the faults of habit are plainer, and a level avoids more of them.
constexpr double kPlainerAtTable = 1.3;

// What faceup's levels come to, and the bounds between them.
struct Mark {
  double measure, level;
};
constexpr std::array<Mark, 5> kByHabit{{{0.99, 1}, {0.93, 1.5}, {0.68, 2}, {0.4, 2.5}, {0.25, 3}}};
constexpr std::array<Mark, 5> kByLoss{{{0.014, 2}, {0.0065, 3}, {0.0032, 3.5}, {0.002, 4}, {0.0003, 5}}};

double level_at(double measure, std::span<const Mark> marks) {
  for (std::size_t index = 1; index < marks.size(); ++index) {
    const Mark &lower = marks[index - 1], &higher = marks[index];
    const double way = std::max(0.0, (lower.measure - measure) / (lower.measure - higher.measure));
    if (way <= 1) return lower.level + way * (higher.level - lower.level);
  }
  return marks.back().level;
}

// Above level 3 no habit is left, and only the search sees a difference.
double level_by(double of_habit, double loss) {
  const double by_habit = level_at(of_habit, kByHabit), by_loss = level_at(loss, kByLoss);
  return by_habit > 2.2 && by_loss > 3 ? by_loss : by_habit;
}

}  // namespace

void Likeness::Ratio::add(double part, double whole) {
  ++games_;
  parts_ += part;
  wholes_ += whole;
  part_squares_ += part * part;
  whole_squares_ += whole * whole;
  products_ += part * whole;
}

double Likeness::Ratio::margin() const {
  if (games_ < 3) return HUGE_VAL;
  const double spread = part_squares_ - 2 * value() * products_ + value() * value() * whole_squares_;
  return errors_for_95(games_) * std::sqrt(std::max(spread, 0.0) * games_ / (games_ - 1)) / wholes_;
}

Likeness::Sums Likeness::sums_of(const std::vector<Decision>& decisions) {
  double own = 0, habitual = 0, lost = 0, at_stake = 0;
  for (const Decision& decision : decisions) {
    lost += std::clamp(decision.lost() - decision.error, 0.0, kMostLoss);
    if (decision.solved) continue;
    const View& view = decision.view();
    at_stake += 4 * decision.best_score * (1 - decision.best_score) * (view.players_left() - 1);
    std::vector<Move> moves = legal_moves(view);
    for (Move& move : moves) move = first_step(view, move);
    const std::vector<double> merits = learnt::move_merits(view, moves);
    const auto gap = [&](const Move& move) {
      const double merit =
          merits.at(std::find(moves.begin(), moves.end(), first_step(view, move)) - moves.begin());
      // Among more players a move changes his share of being the fool by less.
      return (merits[learnt::index_of_best(merits)] - merit) * view.players_left() / 2;
    };
    const double his = gap(decision.move()), habits = gap(habitual_move(view));
    // The search may bear him out against the policy.
    if (his == habits || decision.lost() * view.players_left() / 2 >= kNoLoss)
      own += std::min(his, kMostGap) * (view.at_table() ? kPlainerAtTable : 1);
    habitual += std::min(habits, kMostGap);
  }
  return {own, habitual, lost, at_stake};
}

void Likeness::add(const Sums& game) {
  if (game.at_stake == 0) return;
  of_habit_.add(game.own, game.habitual);
  loss_.add(game.lost, game.at_stake);
}

std::optional<Likeness::Level> Likeness::level() const {
  if (!of_habit_.is_known()) return std::nullopt;
  const auto shifted = [this](double side) {
    return level_by(of_habit_.value() + side * of_habit_.margin(), loss_.value() + side * loss_.margin());
  };
  return Level{level_by(of_habit_.value(), loss_.value()), shifted(1), shifted(-1)};
}

}  // namespace faceup::core::durak
