#pragma once

#include <string>
#include <vector>

#include "cli/text/voice.hpp"
#include "durak/coach/game_review.hpp"

// What the coach says of one choice, for people.
namespace faceup::cli {

// "≈ 62%", or the result if it is proved. An estimate never looks certain.
std::string score_text(double score, bool exact, Voice voice);

std::string grade_text(core::durak::Grade grade, Voice voice);

// Puts each move's reasons, if there are any, under its line.
std::string with_reasons(std::string_view lines, const std::vector<std::vector<core::durak::Reason>>& reasons,
                         Voice voice);

// The played move, the better one and the reasons, as whole lines. With the `names` of its view's seats, the
// position comes first.
std::string comparison_text(const core::durak::Choice& choice, const core::durak::Verdict& verdict,
                            const std::vector<core::durak::Reason>& reasons, const core::durak::Names* names,
                            Voice voice);

// With a title: who, when, and how much.
std::string decision_text(const core::durak::Decision& decision, const core::Argument& who,
                          const core::durak::Names& names, Voice voice);

}  // namespace faceup::cli
