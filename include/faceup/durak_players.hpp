#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "faceup/durak_game.hpp"

// faceup's players, their advice, and matches. A level is from 1 to 5. Unless a limit ends the thinking
// early, an answer depends on the view, the level and the seed alone. The view's player must be to move.
namespace faceup::durak {

struct ScoredMove {
  Move move;
  double score;                   // the mover's expected result against an equal, from 0 to 1
  bool exact;                     // proved, and so 0, 0.5 or 1
  std::vector<Reason> reasons{};  // with "why": why it is worse than the best
};

struct CardChance {
  Card card;
  double chance;
};

class FACEUP_API Hint {
 public:
  Hint(const Hint&) = default;
  Hint& operator=(const Hint&) = default;

  [[nodiscard]] Move best() const;
  [[nodiscard]] double score() const;
  // Whether only one layout of the cards fits, and it is solved.
  [[nodiscard]] bool exact() const;
  // Every legal move, best first.
  [[nodiscard]] std::vector<ScoredMove> moves() const;
  // Estimates for the cards that may or may not be in a hand, the likeliest first: in each of the view's
  // `others`, and in the only other. With three or more the second throws.
  [[nodiscard]] std::vector<std::vector<CardChance>> chances() const;
  [[nodiscard]] std::vector<CardChance> opponent_chances() const;
  // False if a limit ended the thinking.
  [[nodiscard]] bool complete() const;

 private:
  friend struct GameInternals;
  struct Data;
  explicit Hint(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

// The options are level (5 unless set), seed, time_limit, node_limit, and threads (1 unless set).
FACEUP_API Hint hint(const View& view, const Options& options = {}, const Watcher& watcher = {});

// The move that a level plays. The options are those of `hint`, but the level is 4 unless set.
FACEUP_API Move choose(const View& view, const Options& options = {}, const Watcher& watcher = {});

// The lowest card, trumps last, and no trump thrown in while the stock lasts.
FACEUP_API Move cheapest(const View& view);

// A side of a match.
class FACEUP_API Player {
 public:
  // "cheapest", or a level such as "4".
  static Player named(std::string_view name);
  static Player level(int level);
  // It is called for every move, on the thread that calls `match`, which then plays on that thread alone.
  // What it throws ends the match and reaches the caller, and so does an InputError for an illegal move.
  // It plays several seats of each deal, so it must remember no cards from one call to the next.
  static Player function(std::function<Move(const View&)> choose);
  Player(const Player&) = default;
  Player& operator=(const Player&) = default;

 private:
  friend struct GameInternals;
  struct Data;
  explicit Player(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

// One game of a match.
struct GameResult {
  std::uint64_t seed;          // which deals it, as in Game
  int seat;                    // of the match's first player
  std::vector<double> scores;  // by seat
  std::string record;          // as Game::save gives it
};

// For the first of the two players. In a draw he shares being the fool.
class FACEUP_API MatchResult {
 public:
  MatchResult(const MatchResult&) = default;
  MatchResult& operator=(const MatchResult&) = default;

  [[nodiscard]] std::uint64_t games() const;
  [[nodiscard]] std::uint64_t wins() const;
  [[nodiscard]] std::uint64_t draws() const;
  [[nodiscard]] std::uint64_t losses() const;
  // A half if `games` is 0.
  [[nodiscard]] double score() const;
  // The true score is within this of `score` in 95 matches of 100, however short.
  [[nodiscard]] double margin() const;
  // The moves of side 0 or 1 that were not forced, and the time that they took.
  [[nodiscard]] std::uint64_t choices(int side) const;
  [[nodiscard]] double seconds(int side) const;
  // False after a stop: then the result is that of the first deals.
  [[nodiscard]] bool complete() const;
  // In the order played, if the option "each_game" was set.
  [[nodiscard]] std::vector<GameResult> each_game() const;

 private:
  friend struct GameInternals;
  struct Data;
  explicit MatchResult(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

// Plays each deal with `a` in every seat, and `b` in the others. The options are deals, seed, each_game,
// threads, memory and a Game's rules. Threads do not change the result.
FACEUP_API MatchResult match(const Player& a, const Player& b, const Options& options = {},
                             const Watcher& watcher = {});

}  // namespace faceup::durak
