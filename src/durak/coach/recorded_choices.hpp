#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "durak/coach/game_review.hpp"

namespace faceup::core::durak {

// A choice as a record has it: one decision, or one for each card that was covered or thrown in one go.
struct RecordedChoice {
  Choice choice;
  std::vector<Decision> decisions;
  std::optional<Verdict> verdict{};
  std::uint64_t nodes = 0;  // that its verdict and reasons took

  [[nodiscard]] Seat player() const { return decisions.front().player; }
  // Gives the decisions their scores. The loss goes to the first whose card the better choice does not play.
  void settle(const Verdict& found);
};

struct RecordedChoices {
  std::vector<RecordedChoice> judged;  // in the order of play
  std::vector<Unjudged> left_out;
};

// Of the players whose hands the record shows.
RecordedChoices choices_in(const Record& record);

}  // namespace faceup::core::durak
