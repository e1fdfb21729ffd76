#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "durak/coach/game_review.hpp"
#include "durak/coach/kinds.hpp"
#include "durak/coach/likeness.hpp"
#include "durak/study/series.hpp"

// One person's choices over many games. It takes no more memory for a thousand than for ten.
namespace faceup::core::durak {

// A decision with a grade, and where it was made.
struct Slip {
  Decision decision;
  Names names;         // of the seats of its view
  std::string source;  // the file's name
  std::size_t line;    // on which its game begins
};

struct KindTotal {
  const Kind* kind;
  int count = 0;
  double lost = 0;
  std::optional<Slip> example{};  // the costliest
};

// Some games in a row.
struct Stretch {
  int games = 0, decisions = 0;
  double lost = 0;
  Series rates{};  // the loss for each decision, game by game

  Stretch& operator+=(const Stretch& more);
  [[nodiscard]] double lost_per_decision() const { return decisions > 0 ? lost / decisions : 0; }
};

// The later half of the games against the earlier.
struct Trend {
  enum class Direction : std::uint8_t { kUnclear, kFalling, kRising };

  Stretch earlier, later;
  Direction direction = Direction::kUnclear;
};

// All of one game that the figures need, and so all that must be kept of it.
struct GameTotals {
  int decisions = 0;
  double lost = 0;
  Likeness::Sums likeness{};
};

GameTotals totals_of(const std::vector<Decision>& decisions);

class Progress {
 public:
  // It keeps so many of the costliest slips whose position is sure, of one kind or of any.
  explicit Progress(std::size_t slips_kept = 0, const Kind* kind_kept = nullptr);

  // A review of his decisions alone. Games come in the order in which they were played.
  void add(const GameReview& review, const Record& record, const std::string& source);
  // The same without its slips.
  void add(const GameTotals& totals);

  [[nodiscard]] Stretch total() const;
  [[nodiscard]] int left_out() const { return left_out_; }
  // At most sixteen. All but the last are of one length.
  [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }
  // Empty for fewer than four games.
  [[nodiscard]] std::optional<Trend> trend() const;
  [[nodiscard]] std::optional<Likeness::Level> level() const { return likeness_.level(); }
  // Those that he has made, from the costliest.
  [[nodiscard]] std::vector<KindTotal> kinds() const;
  // From the costliest.
  [[nodiscard]] const std::vector<Slip>& slips() const { return slips_; }

 private:
  void add(const Stretch& game);
  void add(const Slip& slip);

  std::size_t slips_kept_;
  const Kind* kind_kept_;
  std::vector<Stretch> stretches_;
  int games_a_stretch_ = 1, left_out_ = 0;
  Likeness likeness_;
  std::vector<KindTotal> kinds_;
  std::vector<Slip> slips_;
};

}  // namespace faceup::core::durak
