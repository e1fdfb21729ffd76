#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "durak/rules/seats.hpp"
#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// A move that changed the result. Winners and players are named by their roles at the record's start.
struct Mistake {
  std::size_t number = 0;  // counted from 1
  Role player = Role::kAttacker;
  Winner before = Winner::kUnknown, after = Winner::kUnknown;
  // The legal moves that kept the result. After a throw out of turn they are the defender's.
  std::vector<Move> better{};
  bool better_cut_short = false;  // by the budget
  // Once `explain` has found them: best play after the move, and from the position before it.
  bool explained = false;
  std::vector<Move> refutation{}, line{};

  friend bool operator==(const Mistake&, const Mistake&) = default;
};

struct Review {
  std::vector<Winner> winners{};  // at the start, then after each move
  std::vector<Mistake> mistakes{};
  bool complete = false;  // false if the budget ran out: mistakes or better moves may be missing
};

// Works from the last move back, so a budget that runs out leaves the early, hard positions unknown.
// It adds to what `found` has from an earlier call, and leaves that as it is.
void review_further(Solver& solver, const SeatedPosition& start, std::span<const PlayedMove> moves,
                    Review& found, Budget& budget);

// Calls `review_further` with growing parts of the budget, the first of `nodes`, and `give_reasons` after
// each. So the hard, early positions never cost the reasons of the mistakes that are proved.
void review_in_turns(Solver& solver, const SeatedPosition& start, std::span<const PlayedMove> moves,
                     Review& found, std::uint64_t nodes, Budget& budget,
                     const std::function<void(Budget&)>& give_reasons);

// Finds the lines of the mistakes that have these `numbers`, in the review of `moves`, unless they have them.
// Returns false if the budget cut one short.
bool explain(Solver& solver, const SeatedPosition& start, std::span<const PlayedMove> moves,
             const std::vector<std::size_t>& numbers, Review& review, Budget& budget);

}  // namespace faceup::core::durak
