#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "durak/notation/record.hpp"
#include "durak/search/solver.hpp"

// The review of a record as if every card lay face up.
namespace faceup::core::durak {

// A move that changed the result.
struct Mistake {
  std::size_t number = 0;  // counted from 1
  Seat player = 0;
  Scores before{}, after{};
  // The legal moves that kept the result. After a throw out of turn they are the defender's.
  std::vector<Move> better{};
  bool better_cut_short = false;  // by the budget
  // Once they are found: best play after the move, and from the position before it.
  bool explained = false;
  std::vector<Move> refutation{}, line{};

  friend bool operator==(const Mistake&, const Mistake&) = default;
};

struct OpenReview {
  std::vector<std::optional<Scores>> results{};  // of best play: at the start, then after each move
  std::vector<Mistake> mistakes{};
  // Best play from the start, if one player was lost from there on.
  std::optional<std::vector<Move>> longest_defence{};
  bool complete = false;  // false if the budget ran out: mistakes or better moves may be missing
};

// Takes the end of a record, as far back as that shows every card and the search can take the game. Each call
// adds to what the earlier ones found.
class OpenReviewer {
 public:
  explicit OpenReviewer(const Record& record);

  [[nodiscard]] const OpenReview& found() const { return found_; }

  // Works from the last move back, so a budget that runs out leaves the early, hard positions unknown.
  void search(Solver& solver, Budget& budget);
  // Finds the lines of the mistakes that have these numbers. Each returns false if the budget cut a line
  // short.
  bool explain(Solver& solver, const std::vector<std::size_t>& numbers, Budget& budget);
  bool find_longest_defence(Solver& solver, Budget& budget);

 private:
  // The game after so many moves.
  [[nodiscard]] const Duel& duel(std::size_t played) const { return duels_[played - closed_]; }
  void list_better_moves(Solver& solver, Mistake& mistake, Budget& budget) const;

  std::size_t closed_ = 0;  // the points of the record before the first duel
  std::vector<Duel> duels_;
  std::vector<Seat> players_;  // of each move
  OpenReview found_;
};

}  // namespace faceup::core::durak
