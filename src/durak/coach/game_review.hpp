#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "durak/coach/open_review.hpp"

// What a review of a whole game finds.
namespace faceup::core::durak {

enum class Grade : std::uint8_t { kInaccuracy, kMistake, kBlunder };
inline constexpr std::array kGrades{Grade::kInaccuracy, Grade::kMistake, Grade::kBlunder};

// A choice among two moves or more, judged by what its player knew.
struct Decision {
  std::size_t number = 0;  // of the move, from 1; cards thrown or covered at once are a decision each
  Seat player = 0;
  bool first_step = true, last_step = true;  // of several such
  View view{};
  Move move{}, best{};  // the same, if no move scores more
  double score = 0, best_score = 0;
  double error = 0;                      // the standard error of their difference
  bool solved = false;                   // the best score is proved
  bool exact = false;                    // both are
  std::optional<std::uint64_t> nodes{};  // that judging it took; empty until it is judged

  [[nodiscard]] bool proves(const Mistake& mistake) const {
    return exact && first_step && last_step && number == mistake.number;
  }
  [[nodiscard]] double lost() const { return best_score - score; }
  // Empty if the loss is small, or within the estimate's noise.
  [[nodiscard]] std::optional<Grade> grade() const;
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
  // The part of his result, less a fair share, that no judged decision explains: none of either of two
  // players, and at a table none of his own.
  double luck = 0;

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
  int players = 2;                    // at the start
  Scores last{};                      // the last chances of each whose hand is shown

  [[nodiscard]] Tally tally(Seat player) const;
  // The graded decisions, from the costliest.
  [[nodiscard]] std::vector<const Decision*> costliest() const;
  // The mistake with open cards that is this proved decision, if the search got to it.
  [[nodiscard]] const Mistake* mistake_at(const Decision& decision) const;
};

// What there is to say of a decision's move, and of the better one: the lines of play that follow, if it is
// proved, and otherwise what could be counted.
struct Remarks {
  std::optional<Message> played, best;
};
Remarks remarks_on(const Decision& decision, const GameReview& review);
// Both in one text, for a decision that has a grade.
std::optional<Message> reason_for(const Decision& decision, const GameReview& review);

}  // namespace faceup::core::durak
