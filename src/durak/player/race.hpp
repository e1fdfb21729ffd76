#pragma once

#include <vector>

#include "durak/player/method.hpp"
#include "durak/search/budget.hpp"

namespace faceup::core::durak {

struct Estimate {
  double score = 0;
  double error = 0;  // the standard error of its distance from the best move's
};

enum class Aim : std::uint8_t {
  kBestMove,  // the scores of moves that are plainly worse are rough, and all may be off by one amount
  kAllScores,
};

// Estimates moves by playing each of them out in the same made-up layouts. Those that fall behind are dropped
// early. For all scores, a few layouts are tried even if the budget has no nodes left, but not after a stop.
// The budget's crew shares the layouts, which changes no result.
std::vector<Estimate> race_moves(const View& view, const std::vector<Move>& moves, const Method& method,
                                 Aim aim, Random& random, Budget& budget);

}  // namespace faceup::core::durak
