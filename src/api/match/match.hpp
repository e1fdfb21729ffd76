#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "api/games/players.hpp"
#include "api/operation.hpp"
#include "durak/notation/rule_names.hpp"
#include "messages/help_options.hpp"

// A match has two sides, 0 and 1, of which the first plays each deal from every seat, and the second fills
// the others.
namespace faceup::core::api {

Operation durak_match();

inline constexpr Option kSideA{"a", "PLAYER",
                               "The player whose score is given: cheapest, or a level from 1 to 5"};
inline constexpr Option kSideB{"b", "PLAYER", msg::help_side_b};
inline constexpr Option kEachGame{"each_game", "", "Also give the result and the record of each game"};

struct MatchPlan {
  durak::GameRules rules{};
  std::uint64_t seed = 1;
  std::uint64_t deals = 100;

  [[nodiscard]] std::uint64_t games_in(std::uint64_t count) const { return count * rules.players; }
  // The seed of a deal's game. Matches of different seeds have different deals, however near the seeds are.
  [[nodiscard]] std::uint64_t seed_of_deal(std::uint64_t deal) const;
};

// Those that `read_match_plan` reads.
OptionList match_plan_options();
MatchPlan read_match_plan(const Arguments& arguments);

// The contestant that an option names. Throws InputError unless it is a built-in one.
Contestant read_built_in_contestant(std::string_view name, std::uint64_t seed);

// The time that a side took over its moves that were not forced, by the clock.
struct TimeTaken {
  double seconds = 0;
  std::uint64_t choices = 0;
};

// A side that cannot go on ends the match. The deal that it broke off does not count.
struct Forfeiture {
  int side = 0;
  std::uint64_t game = 0;  // counted from 1
  Message reason;
};

struct MatchGame {
  durak::Game game;
  std::uint64_t seed = 0;
  durak::Seat seat = 0;              // of side 0
  std::array<TimeTaken, 2> times{};  // by side
  std::optional<Forfeiture> forfeiture{};

  [[nodiscard]] int side_at(durak::Seat place) const { return place == seat ? 0 : 1; }
};

// For side 0, of the deals that were played from every seat to the end.
struct MatchResult {
  std::uint64_t wins = 0, draws = 0, losses = 0;  // in a draw he shares being the fool
  std::uint64_t deals = 0;
  double total = 0, squares = 0;  // of his mean scores in the deals
  std::array<TimeTaken, 2> times{};
  std::optional<Forfeiture> forfeiture{};
  bool complete = false;

  [[nodiscard]] std::uint64_t games() const { return wins + draws + losses; }
  void add_deal(double mean_score) {
    ++deals;
    total += mean_score;
    squares += mean_score * mean_score;
  }
  // A half before the first deal.
  [[nodiscard]] double score() const;
  // The true score is within this of `score` in 95 matches of 100, however short.
  [[nodiscard]] double margin() const;
};

// Is given each game in the match's order, on any thread but on one at a time. It returns false to end the
// match with that game's deal.
using GameSink = std::function<bool(const MatchGame&)>;

// Plays on the context's threads. The result, times aside, does not depend on their number. After a stop it
// is that of the first deals. What a player throws, Forfeit aside, ends the match and reaches the caller.
MatchResult play_match(const MatchPlan& plan, const std::array<Contestant, 2>& sides, Context& context,
                       const GameSink& sink = {});

Json match_json(const MatchPlan& plan, const MatchResult& result);

// What is kept of a game, if the options ask for each.
struct GameResult {
  std::uint64_t seed = 0;
  durak::Seat seat = 0;  // of side 0
  std::vector<double> scores{};
  std::string record{};  // as a host saves it
};

// Adds to `games`, which must outlive it.
GameSink keeping_results(std::vector<GameResult>& games);

// Plays, and answers as the operation does.
Answer match_answer(const MatchPlan& plan, const std::array<Contestant, 2>& sides, bool each_game,
                    Context& context);

}  // namespace faceup::core::api
