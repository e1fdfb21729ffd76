#pragma once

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

// The bound on the search of an open problem with a stock. With ten cards in the stock it could take hours.
inline constexpr std::uint64_t kOpenStockNodes = 10'000'000;

struct ReviewPlan {
  int level = kHighestLevel;
  std::uint64_t seed = 1;
  bool why = false;  // lines for every mistake with open cards, and not only for those that matter most
  bool open_ended = false;  // in the end, the search with open cards takes all that the budget has left
};

// Reviews any record, a step at a time. The work is counted, so one record and plan give one review. A
// player's scores depend on his own views alone.
class Reviewer {
 public:
  Reviewer(Record record, const ReviewPlan& plan);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] std::size_t steps() const { return steps_.size(); }
  [[nodiscard]] std::size_t steps_done() const { return steps_done_; }
  [[nodiscard]] bool finished() const { return steps_done_ == steps(); }

  // Whether the next step searches an open problem, which takes a large solver. The others bring their own.
  [[nodiscard]] bool needs_solver() const { return !whole_game_ && steps_[steps_done_] != Step::kDecision; }
  // Does the next step. A decision that the budget cuts short stays to be done.
  void advance(Budget& budget, Solver* lent = nullptr);

  // What has been found so far.
  [[nodiscard]] GameReview review() const;

 private:
  enum class Step : std::uint8_t { kDecision, kBoundedSearch, kLastSearch };

  // What one player's decisions may spend.
  struct Purse {
    std::uint64_t decisions = 0;              // that are left
    std::uint64_t estimates = 0, proofs = 0;  // in nodes
  };

  void judge(Decision& decision, Budget& budget);
  void search_in_turns(Solver& solver, Budget& budget);
  void give_reasons(Solver& solver, Budget& budget);
  [[nodiscard]] std::vector<std::size_t> mistakes_to_explain() const;

  Record record_;
  ReviewPlan plan_;
  bool whole_game_;
  std::vector<Decision> decisions_;  // they are judged from the last
  BySeat<Purse> purses_;
  OpenReviewer open_;
  std::vector<Step> steps_;
  std::size_t steps_done_ = 0, judged_ = 0;
  bool lines_whole_ = true;  // of those that were asked for
};

}  // namespace faceup::core::durak
