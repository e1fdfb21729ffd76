#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "api/durak/review.hpp"
#include "cli/text/voice.hpp"

// The review of whole games for people, as whole lines.
namespace faceup::cli {

struct ReviewAudience {
  bool every_choice = false;  // that has a grade, and not only the costliest few
  // Who played against faceup. He is then called "you", and shown only his own choices.
  std::optional<core::durak::Seat> player{};
};

// The moves with their numbers, a round to a line.
std::string moves_text(const core::durak::Record& record, ReviewAudience audience, Voice voice);

// Who the fools of a table are.
core::Message fools_notice(const core::durak::Scores& scores, const core::durak::Names& names,
                           std::size_t moves);

// An endgame has the report of durak_text.hpp.
std::string reviewed_game_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice);

// Adds up the reviews of a file for the person whom their records mark. The others may be anybody.
class ReviewSummary {
 public:
  void add(const core::api::ReviewedGame& game);
  // Empty for fewer than two games.
  [[nodiscard]] std::string text(Voice voice) const;

 private:
  core::durak::Tally tally_;
  std::array<int, 4> results_{};  // won, lost, drawn and unfinished
  int games_ = 0, whole_games_ = 0, unmarked_ = 0, endgames_ = 0;
  std::size_t endgame_mistakes_ = 0;
};

}  // namespace faceup::cli
