#pragma once

#include <optional>
#include <vector>

#include "durak/coach/game_review.hpp"

namespace faceup::core::durak {

// Which of faceup's levels a person plays like. docs/coach.md has the method.
class Likeness {
 public:
  // From 1 to 5, with the bounds of 95%.
  struct Level {
    double likeliest, least, most;
  };

  // What his decisions in one game come to.
  struct Sums {
    double own = 0, habitual = 0, lost = 0, at_stake = 0;
  };

  static Sums sums_of(const std::vector<Decision>& decisions);

  void add(const Sums& game);
  // Empty until he has had a choice in which habit is wrong.
  [[nodiscard]] std::optional<Level> level() const;

 private:
  // Of two totals, to which each game adds.
  class Ratio {
   public:
    void add(double part, double whole);
    [[nodiscard]] bool is_known() const { return wholes_ > 0; }
    [[nodiscard]] double value() const { return parts_ / wholes_; }
    [[nodiscard]] double margin() const;

   private:
    double games_ = 0, parts_ = 0, wholes_ = 0, part_squares_ = 0, whole_squares_ = 0, products_ = 0;
  };

  Ratio of_habit_;  // what he gives up, to what habit alone would in his positions
  Ratio loss_;      // to what was at stake, which is little in a game that is all but decided
};

}  // namespace faceup::core::durak
