#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "durak/search/solver.hpp"

namespace faceup::core::durak {

// The most memory that `polish` takes beside the solver's.
inline constexpr std::size_t kLineMemory = std::size_t{2} << 20;

struct Line {
  std::vector<Move> moves{};
  bool complete = false;  // false if the budget ran out; the moves so far still keep the result
};

// Faultless play by both sides from a position whose result, `winner`, is known, found as cheaply as it can
// be. A won line reaches the end of the game and repeats no position, but the winner may take a long way. A
// drawn line ends with both players out, or at the first repeated position.
Line first_line(Solver& solver, const Position& position, const Rules& rules, Winner winner, Budget& budget);

// Improves such a line. From the first position where a small search can count the moves that remain, the
// winner takes the shortest way and the loser the longest. The line stays whole, wherever the budget runs
// out.
void polish(Solver& solver, const Position& position, const Rules& rules, Winner winner, Line& line,
            Budget& budget);

// Both in turn.
Line play_out(Solver& solver, const Position& position, const Rules& rules, Winner winner, Budget& budget);

// A request for best play from a position whose result is known.
struct WantedLine {
  Position position;
  Winner winner;
  std::vector<Move>* answer;
};

// Answers each. Every line is found before any is improved, so one budget goes as far as it can.
// Returns false if the budget cut a line short.
bool find_lines(Solver& solver, std::span<const WantedLine> wanted, const Rules& rules, Budget& budget);

}  // namespace faceup::core::durak
