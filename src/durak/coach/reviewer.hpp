#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "durak/coach/recorded_choices.hpp"
#include "durak/player/method.hpp"

namespace faceup::core::durak {

// Throws InputError for a record that may be either: it names discards, as a game does, but not all of them.
void check_kind_is_plain(const Record& record);

// The bound on the search of an open problem with a stock. With ten cards in the stock it could take hours.
inline constexpr std::uint64_t kOpenStockNodes = 10'000'000;

struct ReviewPlan {
  // Each adds to the one before: the decisions; chances, luck and open cards; and why a slip is one.
  enum class Depth : std::uint8_t { kDecisions, kFigures, kReasons };

  int level = kHighestLevel;
  std::uint64_t seed = 1;
  bool why = false;  // lines for every mistake with open cards, and not only for those that matter most
  bool open_ended = false;     // in the end, the search with open cards takes all that the budget has left
  std::optional<Seat> only{};  // the player whose decisions are wanted
  Depth depth = Depth::kReasons;
};

// What a review needs of its caller.
struct ReviewHelp {
  // For an open problem, which may take a large one. `drop_solver` frees its memory for the decisions.
  std::function<Solver&()> solver;
  std::function<void()> drop_solver;
  std::function<void(std::size_t done, std::size_t total)> progress;
};

// Reviews any record. The work is counted, so one record and plan give one review, on any number of threads.
// A player's scores depend on his own views alone.
class Reviewer {
 public:
  Reviewer(Record record, const ReviewPlan& plan);

  // Most of the work comes in parts that do not depend on each other: threads may do different ones at once,
  // and a part's choices may be settled by another reviewer of the same record and plan.
  [[nodiscard]] std::size_t parts() const { return parts_.size(); }
  void judge_part(std::size_t part, Budget& budget);
  [[nodiscard]] const std::vector<std::size_t>& choices_in_part(std::size_t part) const {
    return parts_.at(part);
  }
  RecordedChoice& choice(std::size_t index) { return choices_.judged.at(index); }
  [[nodiscard]] const Care& care_for(Seat player) const { return cares_.at(player); }

  // Does all that is left, on the budget's crew. A limit leaves out the first decisions.
  GameReview finish(Budget& budget, const ReviewHelp& help);

 private:
  [[nodiscard]] bool only_decisions() const { return plan_.depth == ReviewPlan::Depth::kDecisions; }
  void explain_slips(RecordedChoice& choice, Budget& budget) const;
  void do_parts(Budget& budget, const ReviewHelp& help);
  Solver& own_solver(const Budget& budget);
  void search_in_turns(Solver& solver, Budget& budget);
  void give_reasons(Solver& solver, Budget& budget);
  [[nodiscard]] std::vector<std::size_t> mistakes_to_explain() const;
  [[nodiscard]] GameReview review() const;

  Record record_;
  ReviewPlan plan_;
  bool whole_game_;
  RecordedChoices choices_;
  BySeat<Care> cares_{};  // for each estimate of a player's
  // The choices of each, from the last. One without any is a whole game's search with open cards.
  std::vector<std::vector<std::size_t>> parts_;
  OpenReviewer open_;
  std::optional<Solver> solver_;  // for a whole game
  bool lines_whole_ = true;       // of those that were asked for
};

}  // namespace faceup::core::durak
