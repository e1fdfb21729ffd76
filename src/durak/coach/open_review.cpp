#include "durak/coach/open_review.hpp"

#include <algorithm>
#include <utility>

#include "durak/study/line.hpp"
#include "durak/study/ratings.hpp"

namespace faceup::core::durak {

OpenReviewer::OpenReviewer(const Record& record) {
  Replay replay = record.start;
  // A draw may be what lays the cards open.
  const auto look = [&] {
    if (duels_.empty()) closed_ = players_.size();
    const std::optional<Duel> open = replay.state().duel();
    if (!open || players_.size() < record.guessed_points || (duels_.empty() && !replay.hidden().empty()))
      return;
    if (closed_ + duels_.size() == players_.size()) duels_.push_back(*open);
  };
  look();
  for (const Entry& entry : record.entries) {
    if (entry.is_move()) players_.push_back(entry.seat);
    replay.apply(entry);
    look();
  }
  found_.results.resize(players_.size() + 1);
  found_.results.back() = replay.state().scores();
}

void OpenReviewer::search(Solver& solver, Budget& budget) {
  std::vector<std::optional<Scores>>& results = found_.results;
  std::vector<Mistake>& mistakes = found_.mistakes;
  const auto solve = [&](std::size_t played) {
    const Duel& open = duel(played);
    if (!results[played]) results[played] = open.scores_of(solver.solve(open.position, open.rules, budget));
    found_.complete = found_.complete && results[played];
  };
  found_.complete = true;
  if (!duels_.empty()) solve(players_.size());
  for (std::size_t number = players_.size(); number > closed_; --number) {
    const Seat player = players_[number - 1];
    std::optional<Scores>&before = results[number - 1], &after = results[number];
    // A player who is winning after a move in turn was winning before it.
    if (player == duel(number - 1).mover() && after && after->at(player) == 1) before = after;
    solve(number - 1);
    if (!before || !after || before == after) continue;

    auto mistake = std::find_if(mistakes.begin(), mistakes.end(),
                                [number](const Mistake& each) { return each.number >= number; });
    if (mistake == mistakes.end() || mistake->number != number) {
      mistake = mistakes.insert(mistake, {number, player, *before, *after, {}, true});
    }
    if (mistake->better_cut_short) list_better_moves(solver, *mistake, budget);
    found_.complete = found_.complete && !mistake->better_cut_short;
  }
}

void OpenReviewer::list_better_moves(Solver& solver, Mistake& mistake, Budget& budget) const {
  const Duel& open = duel(mistake.number - 1);
  Ratings ratings = Ratings::blank(open.position, open.rules);
  ratings.winner = open.winner_of(mistake.before);
  rate(solver, open.position, open.rules, ratings, budget);
  std::vector<Move> better;
  for (const Rating& rating : ratings.moves) {
    if (rating.winner == ratings.winner) better.push_back(rating.move);
  }
  if (better.size() >= mistake.better.size()) mistake.better = std::move(better);
  mistake.better_cut_short = !ratings.complete();
}

bool OpenReviewer::explain(Solver& solver, const std::vector<std::size_t>& numbers, Budget& budget) {
  std::vector<WantedLine> wanted;
  for (Mistake& mistake : found_.mistakes) {
    if (mistake.explained || std::count(numbers.begin(), numbers.end(), mistake.number) == 0) continue;
    mistake.explained = true;
    const Duel &before = duel(mistake.number - 1), &after = duel(mistake.number);
    wanted.push_back({after.position, after.winner_of(mistake.after), &mistake.refutation});
    wanted.push_back({before.position, before.winner_of(mistake.before), &mistake.line});
  }
  return wanted.empty() || find_lines(solver, wanted, duels_.front().rules, budget);
}

bool OpenReviewer::find_longest_defence(Solver& solver, Budget& budget) {
  if (closed_ > 0 || duels_.empty() || !found_.mistakes.empty() || !found_.complete) return true;
  const Duel& start = duels_.front();
  const Winner winner = start.winner_of(found_.results.front());
  if (winner == Winner::kDraw) return true;
  Line line = play_out(solver, start.position, start.rules, winner, budget);
  if (line.complete) found_.longest_defence = std::move(line.moves);
  return line.complete;
}

}  // namespace faceup::core::durak
