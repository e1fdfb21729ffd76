#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/text/voice.hpp"
#include "durak/coach/game_review.hpp"
#include "durak/study/analysis.hpp"
#include "durak/study/puzzles.hpp"

// Durak's results for people, as whole lines. Roles change from round to round, so the players are called
// first (the attacker of the given position) and second.
namespace faceup::cli {

std::string analysis_text(const core::durak::Analysis& analysis, const core::durak::GameRules& rules,
                          Voice voice);

std::string review_text(const core::durak::GameReview& whole, const core::durak::Record& record, Voice voice);

// A sheet of puzzles has its solutions at the foot. All but the positions is a comment, so `solve` reads it.
std::string puzzles_heading(const core::durak::GameRules& rules, Voice voice);
std::string puzzle_text(const core::durak::Puzzle& puzzle, std::size_t number, Voice voice);
std::string solutions_text(const std::vector<core::durak::Move>& solutions, Voice voice);

}  // namespace faceup::cli
