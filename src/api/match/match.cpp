#include "api/match/match.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "api/games/game_options.hpp"
#include "api/hosting/hosted_game.hpp"
#include "cards/random.hpp"
#include "durak/study/series.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"
#include "messages/matches.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kDealCount{"deals", "N", msg::help_deals, 1, 1'000'000'000};

Json time_json(const TimeTaken& time) {
  constexpr double kMicroseconds = 1e6;
  return Json::object()
      .add("seconds", std::round(time.seconds * kMicroseconds) / kMicroseconds)
      .add("choices", time.choices);
}

Json forfeiture_json(const Forfeiture& forfeiture) {
  return Json::object()
      .add("side", forfeiture.side == 0 ? "a" : "b")
      .add("game", forfeiture.game)
      .add("code", forfeiture.reason.code())
      .add("reason", forfeiture.reason.english());
}

Json game_result_json(const GameResult& game) {
  return Json::object()
      .add("seed", game.seed)
      .add("seat", game.seat)
      .add("score", game.scores.at(game.seat))
      .add("scores", Json::array(game.scores, [](double score) { return score; }))
      .add("record", game.record);
}

Answer answer_match(const Arguments& arguments, Context& context) {
  const MatchPlan plan = read_match_plan(arguments);
  const std::array sides{read_built_in_contestant(arguments.required(kSideA), plan.seed),
                         read_built_in_contestant(arguments.required(kSideB), plan.seed)};
  return match_answer(plan, sides, arguments.flag(kEachGame), context);
}

}  // namespace

std::uint64_t MatchPlan::seed_of_deal(std::uint64_t deal) const {
  constexpr int kSpareBits = 12;  // so that a record's seed is exact in JavaScript too
  return (Random(seed).next() >> kSpareBits) + deal;
}

OptionList match_plan_options() { return OptionList{kDealCount, kPlaySeed} + game_rule_options(); }

MatchPlan read_match_plan(const Arguments& arguments) {
  return {read_dealing_rules(arguments), read_seed(arguments),
          arguments.whole_number(kDealCount).value_or(MatchPlan{}.deals)};
}

Contestant read_built_in_contestant(std::string_view name, std::uint64_t seed) {
  const std::optional<Contestant> contestant = built_in_contestant(name, seed);
  if (!contestant) throw InputError(msg::no_such_player(quote(name)));
  return *contestant;
}

double MatchResult::score() const { return deals == 0 ? 0.5 : total / static_cast<double>(deals); }

// The games of a deal are not independent, so a deal is the unit. A few deals can all end alike, and show
// no variance. So the interval is Agresti and Coull's, that of a sample with two more deals lost and two more
// won, and the margin reaches to its farther end.
double MatchResult::margin() const {
  if (deals < 2) return 1;
  const auto count = static_cast<double>(deals);
  const double size = count + 4, middle = (total + 2) / size, spread = squares + 2 - size * middle * middle;
  const double reach =
      std::abs(middle - score()) + durak::errors_for_95(count) * std::sqrt(spread / (size - 1) / size);
  return std::min(reach, std::max(score(), 1 - score()));
}

Json match_json(const MatchPlan& plan, const MatchResult& result) {
  Json json = Json::object().add("rules", plan.rules.name());
  if (plan.rules.players > 2)
    json.add("players", plan.rules.players)
        .add("fool", result.games() > 0 ? Json(1 - result.score()) : Json());
  return json.add("seed", plan.seed)
      .add("games", result.games())
      .add("wins", result.wins)
      .add("draws", result.draws)
      .add("losses", result.losses)
      .add("score", result.games() > 0 ? Json(result.score()) : Json())
      .add("margin", result.margin())
      .add("time", Json::object().add("a", time_json(result.times[0])).add("b", time_json(result.times[1])))
      .add("forfeit", result.forfeiture ? forfeiture_json(*result.forfeiture) : Json())
      .add("complete", result.complete);
}

GameSink keeping_results(std::vector<GameResult>& games) {
  return [&games](const MatchGame& played) {
    if (const std::optional<durak::Scores> scores = played.game.scores()) {
      const std::span of_seats = std::span(*scores).first(played.game.now().seats());
      games.push_back(
          {played.seed, played.seat, {of_seats.begin(), of_seats.end()}, saved_text(played.game)});
    }
    return true;
  };
}

Answer match_answer(const MatchPlan& plan, const std::array<Contestant, 2>& sides, bool each_game,
                    Context& context) {
  std::vector<GameResult> games;
  const MatchResult result =
      play_match(plan, sides, context, each_game ? keeping_results(games) : GameSink());
  Json json = match_json(plan, result);
  if (each_game) json.add(kEachGame.name, Json::array(games, game_result_json));
  return {std::move(json), status_of(result.complete)};
}

Operation durak_match() {
  return {.name = "durak.match",
          .summary = msg::summary_durak_match,
          .options = OptionList{kSideA, kSideB, kEachGame} + match_plan_options(),
          .run = answer_match};
}

}  // namespace faceup::core::api
