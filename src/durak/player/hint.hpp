#pragma once

#include <cstdint>
#include <vector>

#include "durak/player/method.hpp"
#include "durak/search/budget.hpp"

namespace faceup::core::durak {

// Keeps an estimate apart from a proof, also when it is rounded.
inline constexpr double kLeastDoubt = 0.001;

// The score to give for a mean result of roll-outs from that view. It is never 0 or 1.
double honest(double score, const View& view);

struct ScoredMove {
  Move move{};
  double score = 0;    // the mover's expected result against an equal, from 0 to 1
  double error = 0;    // the standard error of its distance from the best move's score
  bool exact = false;  // proved. An estimate is never quite 0 or 1
};

struct Hint {
  std::vector<ScoredMove> moves{};  // every legal move, best first
  // For each other seat and each unseen card, from the lowest, the estimated chance that he holds it.
  BySeat<std::vector<CardChance>> chances{};

  [[nodiscard]] const ScoredMove& best() const { return moves.front(); }
  // Whether the position is solved. A worse move's score may still be an estimate.
  bool exact = false;
};

// Scores the moves of a possible, unfinished view whose player is to move. The result depends on the view,
// the level and the seed alone, and not on the budget's crew, unless the budget runs out: then the scores are
// rougher. A lower level thinks less, and makes no slips.
Hint hint(const View& view, int level, std::uint64_t seed, Budget& budget);

}  // namespace faceup::core::durak
