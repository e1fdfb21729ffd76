#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "durak/game/view.hpp"
#include "durak/player/hint.hpp"
#include "durak/search/budget.hpp"

// What one choice of a player's has cost. A review, a drill and the tutor all ask here.
namespace faceup::core::durak {

enum class Grade : std::uint8_t { kInaccuracy, kMistake, kBlunder };
inline constexpr std::array kGrades{Grade::kInaccuracy, Grade::kMistake, Grade::kBlunder};
// The least loss for each, as a part of a won game.
inline constexpr std::array<double, kGrades.size()> kLeastLoss{0.04, 0.08, 0.16};

// In JSON.
constexpr std::string_view word_for(Grade grade) {
  return std::array{"inaccuracy", "mistake", "blunder"}.at(static_cast<std::size_t>(grade));
}

struct Choice {
  // What he knew. Where a record has forgotten some of it, these are guesses that fit, and nothing is proved.
  std::vector<View> views{};
  std::vector<Move> steps{};  // one move, or the cards that he covered or threw in one go

  [[nodiscard]] const View& view() const { return views.front(); }
  [[nodiscard]] bool guessed() const { return views.size() > 1; }
  // Without the cards on which the guesses differ, which may be some of his own.
  [[nodiscard]] View sure_view() const;
};

struct Verdict {
  std::vector<Move> better{};  // his own steps, if nothing scores more
  double score = 0, best_score = 0;
  double error = 0;     // the standard error of their difference
  bool solved = false;  // the best score is proved
  bool exact = false;   // both are

  [[nodiscard]] double lost() const { return best_score - score; }
  [[nodiscard]] bool within_noise() const;
  // Empty if the loss is small, or within the noise.
  [[nodiscard]] std::optional<Grade> grade() const;
};

// How much thought a choice gets, in the nodes of a Budget.
struct Care {
  int level = 5;
  std::uint64_t seed = 1;
  std::uint64_t first_nodes = 1'000'000;  // for the first look, and for a proof
  std::uint64_t closer_nodes = 400'000;   // for a closer one, where the grade is in doubt
};

// It depends on the choice and the care alone, and not on the order of the steps, unless the budget runs out.
Verdict judge(const Choice& choice, const Care& care, Budget& budget);

// By that first look alone.
Verdict verdict_by(const Hint& hint, const ScoredMove& played);

// Of legal `steps` as a record has them, where several cards thrown are one.
Choice choice_of(const View& view, const std::vector<Move>& steps);

// All that leaves his hand.
CardSet cards_of(const std::vector<Move>& steps);
// What he knows after a step of his own, within a round.
View view_after(const View& view, const Move& step);

}  // namespace faceup::core::durak
