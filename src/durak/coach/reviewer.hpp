#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "durak/coach/game_review.hpp"
#include "durak/player/method.hpp"

namespace faceup::core::durak {

// Whether a record is one of a game with hidden cards, and not a problem to be solved with open ones: it
// hides a card itself, or begins with the whole pack, or has a stock that no search is likely to see through.
bool is_whole_game(const Record& record);

// Throws InputError for a record that may be either: it names discards, as a game does, but not all of them.
void check_kind_is_plain(const Record& record);

struct ReviewPlan {
  int level = kHighestLevel;
  std::uint64_t seed = 1;
  bool why = false;         // lines for every mistake with open cards, and not only for proved decisions
  bool open_ended = false;  // the search with open cards takes all that the budget has left
};

// Reviews a whole game a step at a time, from its last decision back. The work is counted, so one record and
// plan give one review. A player's scores depend on his own views alone.
class Reviewer {
 public:
  Reviewer(Record record, const ReviewPlan& plan);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] std::size_t steps() const { return decisions_.size() + 1; }
  [[nodiscard]] std::size_t steps_done() const { return steps_done_; }
  [[nodiscard]] bool finished() const { return steps_done_ == steps(); }

  // Does the next step. A decision that the budget cuts short stays to be done.
  void advance(Budget& budget);

  // What has been found so far.
  [[nodiscard]] GameReview review() const;

 private:
  // What one player's decisions may spend.
  struct Purse {
    std::uint64_t decisions = 0;              // that are left
    std::uint64_t estimates = 0, proofs = 0;  // in nodes
  };

  void judge(Decision& decision, Budget& budget);
  void solve_open(Budget& budget);

  Record record_;
  ReviewPlan plan_;
  std::vector<Decision> decisions_;
  std::array<Purse, 2> purses_;
  Review open_;
  std::size_t steps_done_ = 0;
};

}  // namespace faceup::core::durak
