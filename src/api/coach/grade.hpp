#pragma once

#include <vector>

#include "api/games/views.hpp"
#include "durak/coach/reasons.hpp"

// One move of a player's, as a tutor or a drill judges it.
namespace faceup::core::api {

struct GradedMove {
  durak::Choice choice;
  durak::Verdict verdict;
  std::vector<durak::Reason> reasons{};  // unless it is right
  bool cut_short = false;                // by a time limit, before it was judged

  // It is within the noise of the best, or too near it to matter.
  [[nodiscard]] bool is_right() const;
};

// The steps must be legal.
GradedMove grade_move(const Mover& mover, const std::vector<durak::Move>& steps, const durak::Care& care,
                      durak::Budget budget);

}  // namespace faceup::core::api
