#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "faceup/call.hpp"
#include "faceup/durak_proof.hpp"
#include "faceup/durak_rules.hpp"

// Solving Durak. Winners are named by their roles in the position that was given, also after moves that
// swap the roles.
namespace faceup::durak {

// What to find out beside the winner.
struct Request {
  bool best = false, moves = false, line = false;
  bool why = false;  // `moves` and `line`, and the refutation of each move that gives up the result
};

// Bounds for each position, or for a whole review.
struct Limits {
  std::optional<double> seconds{};
  std::optional<std::uint64_t> nodes{};
  // Is asked many times a second, on the calling thread. Once it returns true, all that is still open
  // stays unknown. It must not throw.
  std::function<bool()> stop{};
};

struct Rating {
  Move move;
  Winner winner = Winner::kUnknown;  // after the move
  // With `why`, if the move gives up the result: best play after it.
  std::optional<std::vector<Move>> refutation{};
};

struct Analysis {
  Role to_move = Role::kAttacker;
  Winner winner = Winner::kUnknown;
  // A legal move, also when the game is lost or unknown. Playing it move after move finishes a won game.
  std::optional<Move> best{};
  std::vector<Rating> moves{};  // in the order of `legal_moves`
  std::vector<Move> line{};     // best play by both sides
  // False if a limit left a winner unknown, `best` a guess or `line` cut short. All else is proved.
  bool complete = false;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

// A move of a record that changed the result.
struct Mistake {
  std::size_t number = 0;  // counted from 1
  std::string move{};      // as played, so it may throw or cover several cards
  Role player = Role::kAttacker;
  Winner before = Winner::kUnknown, after = Winner::kUnknown;
  std::vector<Move> better{};  // the legal moves that kept the result
  // With "why": best play after the move, and from the position before it.
  std::vector<Move> refutation{}, line{};
  int seat = 0;  // the player's hand in the first line, from 0
};

enum class Grade : std::uint8_t { kInaccuracy, kMistake, kBlunder };

// Why a move is worse than another: see docs/coach.md.
struct Reason {
  std::string code, text;
  // For one that compares the two moves. `worth` is the part of a win that it accounts for.
  std::optional<double> played{}, better{}, worth{};
};

// A choice in a whole game, judged by what its player knew. Scores are his expected result, from 0 to 1.
struct Decision {
  std::size_t number;  // of the move, counted from 1
  Role player;
  Move move, best;
  double score, best_score;
  bool exact;                         // both are proved
  double noise;                       // the standard error of their difference
  std::optional<Grade> grade;         // none for a loss that is small, or within the noise
  std::optional<std::string> reason;  // in English, or in that of the option "lang"
  int seat = 0;                       // the player's hand in the first line, from 0
  std::optional<std::string> kind{};  // of a slip
  std::vector<Reason> reasons{};      // the weightiest first
  std::string view{};                 // the position before it, as he knew it
};

// With three players or more, "attacker" and "defender" are the first and second of the last two, in the
// order of the first line, and `seat` says who is who.
struct Review {
  std::vector<Winner> winners{};  // with open cards: at the start, then after each move
  std::vector<Mistake> mistakes{};
  bool complete = false;    // false if a limit may have hidden a mistake, a better move or a decision
  bool open_cards = false;  // it is a problem with open cards, and no whole game
  // These are empty unless a card is hidden from a player.
  std::vector<Decision> decisions{};
  std::vector<double> chances{};          // one player's expected result: at the start, then after each move
  std::map<Role, double> lost{}, luck{};  // for each of two players whose hand is shown
  // By the hands of the first line. Each is empty unless they have names, the game is over, or as `decisions`
  // is.
  std::vector<std::string> names{};
  std::vector<double> scores{};
  std::map<int, double> lost_by_seat{}, luck_by_seat{};
  int charted = 0;                      // whose `chances` they are
  std::vector<std::size_t> left_out{};  // the moves of which a record from memory has forgotten too much
  std::optional<std::string> error{};   // with "so_far": why the record breaks off
};

// Random deals by the options of `faceup durak deal`, such as {{"count", 10}, {"stock", 4}}, and any rules. A
// seed gives the same ones on every platform, and the same as the command line.
FACEUP_API std::vector<Position> deals_with(const Options& options);

// A deal with at least three legal leads, of which only `solution` wins.
struct Puzzle {
  Position position;
  Move solution;
};

// Bounds for a solver. They never change a value.
struct Resources {
  std::optional<int> threads{};  // every core, if unset
  std::size_t memory_mib = 1024;
};

class Tables;  // private to the library

// The exact search and its table, which stays warm across calls, positions and rules: a call that ran into
// a limit goes on from there when it is repeated. One thread at a time may use a solver.
class FACEUP_API Solver {
 public:
  // Making one is cheap: memory is taken as it is needed, and threads exist only during a call.
  explicit Solver(const Resources& resources = {});
  // A solver that was moved from can only be assigned to or destroyed.
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  Analysis solve(const Position& position, Request request = {}, const Limits& limits = {});

  // The answers in the order of the positions. With several threads, each takes whole positions and keeps a
  // warm table of its own. Those tables and the one of the other calls replace each other in the memory.
  std::vector<Analysis> solve_many(const std::vector<Position>& positions, Request request = {},
                                   const Limits& limits = {});

  // A move against a person, as the board plays: it finishes a won game, and in any other keeps the result
  // and leaves the most ways to go wrong. At a limit it is the best so far. The game must not be over.
  Move reply(const Position& position, const Limits& limits = {});

  // `record` is a position on the first line, then one move a line. The options are "why", "level", "seed"
  // and the rules of `faceup durak review`, which go before those of a comment.
  Review review(std::string_view record, const Options& options = {}, const Limits& limits = {});

  // From the options that `deals_with` takes. Fewer than "count" if the deals run dry, or the limits leave
  // too many of them unknown.
  std::vector<Puzzle> puzzles_with(const Options& options, const Limits& limits = {});

  // Empty if a limit or the memory ran out. It takes all the solver's memory, so the warm table is lost.
  // The game must not be over.
  std::optional<Proof> prove(const Position& position, const Limits& limits = {});

  // As `faceup::call`, with this solver's table and threads.
  std::string call(std::string_view operation, const Options& options = {}, const Watcher& watcher = {});

 private:
  std::unique_ptr<Tables> tables_;
};

// One position, with a new solver on the calling thread.
FACEUP_API Analysis solve(const Position& position, Request request = {}, const Limits& limits = {});

}  // namespace faceup::durak
