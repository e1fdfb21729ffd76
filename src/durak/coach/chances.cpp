#include "durak/coach/chances.hpp"

#include <algorithm>
#include <optional>

#include "durak/coach/luck.hpp"
#include "durak/player/hint.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kGuessLayouts = 16;

// The game at the start, or after a move and its draws.
struct Point {
  std::optional<double> sure{}, guess{};  // the charted player's result
  bool all_known = false;                 // to both of the last two
  Seat mover = 0;
  bool forced = false;   // he has one move
  bool in_turn = false;  // the move that led here was its mover's
};

Point point_of(const Replay& replay, const std::optional<Scores>& open_result, bool in_turn, Seat seat) {
  const GameState& layout = replay.state();
  const auto knows = [&](Seat player) { return layout.view(player).knows_all(); };
  Point point{.all_known = layout.two_left() && replay.hidden().empty() && knows(layout.attacker) &&
                           knows(layout.defender),
              .mover = layout.mover,
              .forced = layout.legal_moves().size() == 1,
              .in_turn = in_turn};
  if (const std::optional<Scores> result = layout.scores()) {
    point.sure = result->at(seat);
  } else if (layout.out.at(seat)) {
    point.sure = 1;
  } else if (open_result && point.all_known) {
    // A win with open cards is sure only for a player who knows them.
    point.sure = open_result->at(seat);
  } else if (!replay.recorder() && !layout.at_table() && layout.between_rounds()) {
    point.guess = mean_scores(layout, replay.hidden(), kGuessLayouts).at(seat);
  }
  return point;
}

std::vector<Point> points_of(const Record& record, const std::vector<std::optional<Scores>>& results,
                             Seat seat) {
  Replay replay = record.start;
  std::vector<Point> points{point_of(replay, results.front(), false, seat)};
  bool in_turn = false;
  for (const Entry& entry : record.entries) {
    if (entry.is_move()) {
      in_turn = entry.seat == points.back().mover;
      points.emplace_back();
    }
    replay.apply(entry);
    points.back() = point_of(replay, results[points.size() - 1], in_turn, seat);
  }
  // What a record has forgotten proves nothing.
  for (std::size_t point = 0; point < record.guessed_points; ++point)
    points[point] = {.guess = points[point].guess, .mover = points[point].mover};
  if (const std::optional<Scores> result = record.scores()) points.back().sure = result->at(seat);
  if (record.resigned) points.back().in_turn = false;
  return points;
}

// Turns the score of one of two players into that of `seat`, and back.
double for_seat(Seat seat, Seat player, double score) { return player == seat ? score : 1 - score; }

// A decision may be proved where the search with open cards did not reach.
void add_proved(const std::vector<Decision>& decisions, std::vector<Point>& points, Seat seat) {
  for (const Decision& each : decisions) {
    if (each.view().out.at(each.view().counted_from(each.player, seat))) continue;
    if (each.solved && each.first_step)
      points[each.number - 1].sure = for_seat(seat, each.player, each.best_score);
    if (each.exact && each.last_step) points[each.number].sure = for_seat(seat, each.player, each.score);
  }
}

// A forced move keeps the result, and so does any move of a player who is lost. One who is winning after his
// move was winning before it.
void add_what_follows(std::vector<Point>& points, Seat seat) {
  for (std::size_t move = 1; move < points.size(); ++move) {
    const Point& before = points[move - 1];
    Point& after = points[move];
    if (!after.sure && after.in_turn && (before.forced || before.sure == for_seat(seat, before.mover, 0)))
      after.sure = before.sure;
  }
  for (std::size_t move = points.size() - 1; move > 0; --move) {
    Point& before = points[move - 1];
    const Point& after = points[move];
    const bool follows = after.in_turn && (before.forced || after.sure == for_seat(seat, before.mover, 1));
    if (!before.sure && before.all_known && follows) before.sure = after.sure;
  }
}

double doubted(double score) { return std::clamp(score, kLeastDoubt, 1 - kLeastDoubt); }

}  // namespace

std::vector<Chance> chances_over(const Record& record, std::vector<Decision> decisions,
                                 const std::vector<std::optional<Scores>>& results, Seat seat) {
  std::vector<Point> points = points_of(record, results, seat);
  const Point last = points.back();
  add_proved(decisions, points, seat);
  if (record.resigned) points.back() = last;
  add_what_follows(points, seat);
  const GameState& start = record.start.state();
  if (start.at_table())
    std::erase_if(decisions, [seat](const Decision& each) { return each.player != seat; });

  // Elsewhere the latest estimate stands. The recorder's are his scores; an onlooker's follows their losses.
  std::vector<Chance> chances;
  const auto estimate = [seat](const Decision& decision, double score) {
    return doubted(for_seat(seat, decision.player, score));
  };
  double latest = decisions.empty() ? 1 - 1.0 / start.players_left()
                                    : estimate(decisions.front(), decisions.front().best_score);
  const bool own = start.at_table() || record.start.recorder();
  auto next = decisions.begin();
  for (std::size_t played = 0; played < points.size(); ++played) {
    for (; next != decisions.end() && next->number <= played; ++next) {
      const double after = estimate(*next, next->score);
      latest = own ? after : latest + after - estimate(*next, next->best_score);
    }
    if (own && next != decisions.end() && next->number == played + 1)
      latest = estimate(*next, next->best_score);
    const Point& point = points[played];
    latest = doubted(point.sure.value_or(point.guess.value_or(latest)));
    chances.push_back({point.sure.value_or(latest), point.sure.has_value()});
  }
  return chances;
}

}  // namespace faceup::core::durak
