#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "durak/coach/luck.hpp"
#include "durak/coach/open_review.hpp"
#include "durak/coach/reasons.hpp"

// What a review of a whole game finds.
namespace faceup::core::durak {

// A move among two or more, judged by what its player knew. Cards thrown or covered in one go are a decision
// each. One of them bears their loss, and its choice has the steps from there on.
struct Decision : Verdict {
  std::size_t number = 0;  // of the move, from 1
  Seat player = 0;
  bool first_step = true, last_step = true;  // of that move
  Choice choice{};
  std::vector<Reason> reasons{};  // if it has a grade

  [[nodiscard]] const View& view() const { return choice.view(); }
  [[nodiscard]] const Move& move() const { return choice.steps.front(); }
  [[nodiscard]] const Move& best() const { return better.front(); }
  [[nodiscard]] bool proves(const Mistake& mistake) const {
    return exact && first_step && last_step && number == mistake.number;
  }
};

// A move that may have been a choice, and of which a record has forgotten too much.
struct Unjudged {
  std::size_t number = 0;
  Seat player = 0;

  friend bool operator==(const Unjudged&, const Unjudged&) = default;
};

// One player's expected result.
struct Chance {
  double score = 0.5;
  bool exact = false;
};

// One player's decisions, in one game or several.
struct Tally {
  int decisions = 0;
  double lost = 0;
  std::array<int, kGrades.size()> graded{};
  double luck = 0;  // of the deal and the draws

  Tally& operator+=(const Tally& more);
};

// Where no card is hidden from a player, it has no decisions and no chances.
struct GameReview {
  // As if every card lay face up, from the end back as far as the record shows them and the search reaches.
  OpenReview open{};
  std::vector<Decision> decisions{};  // in the order of play
  std::vector<Chance> chances{};      // at the start, then after each move
  bool complete = false;              // false if a limit left something out
  Seat charted = 0;                   // whose chances they are. Of two players, seat 0's
  std::vector<Luck> luck{};
  std::vector<Unjudged> left_out{};

  [[nodiscard]] Tally tally(Seat player) const;
  // The graded decisions, from the costliest.
  [[nodiscard]] std::vector<const Decision*> costliest() const;
};

}  // namespace faceup::core::durak
