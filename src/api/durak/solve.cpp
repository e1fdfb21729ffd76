#include "api/durak/solve.hpp"

#include <cmath>
#include <utility>

#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "durak/notation/print.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kBest{"best", "", msg::help_best};
constexpr Option kMoves{"moves", "", msg::help_moves};
constexpr Option kLine{"line", "", msg::help_line};
constexpr Option kRefute{"why", "", msg::help_refute};

Json ratings_json(const std::vector<durak::Rating>& ratings, const durak::Analysis& analysis) {
  Json all = Json::array();
  for (std::size_t index = 0; index < ratings.size(); ++index) {
    Json json = Json::object();
    json.add("move", to_text(ratings[index].move)).add("winner", word_for(ratings[index].winner));
    if (index < analysis.refutations.size()) {
      if (const auto& refutation = analysis.refutations[index])
        json.add("refutation", moves_json(*refutation));
    }
    all.push(json);
  }
  return all;
}

// An item for each move of the line at which cards are drawn.
Json draws_json(durak::GameState game, const std::vector<durak::Move>& line) {
  Json draws = Json::array();
  for (std::size_t index = 0; index < line.size(); ++index) {
    if (std::optional<Json> drawn = drawn_json(game, game.with(line[index]), {}, {}))
      draws.push(drawn->add("number", index + 1));
    game.play(line[index]);
  }
  return draws;
}

Answer answer_solve(const Arguments& arguments, Context& context) {
  const durak::Request request = read_solve_request(arguments);
  const engine::Limits limits = read_limits(arguments);
  const durak::Problem problem = read_problem(arguments);
  const Solution solution = solve(context.solver(), problem, request, context.budget(limits));
  return {solution_json(solution), status_of(solution.analysis.complete)};
}

}  // namespace

durak::Request read_solve_request(const Arguments& arguments) {
  const bool why = arguments.flag(kRefute);
  return {arguments.flag(kBest), arguments.flag(kMoves) || why, arguments.flag(kLine) || why, why};
}

Solution solve(durak::Solver& solver, const durak::Problem& problem, durak::Request request,
               durak::Budget budget) {
  const engine::Stopwatch clock;
  durak::Analysis analysis = analyse(solver, problem.position, problem.rules, request, budget);
  return {std::move(analysis), problem.rules, clock.seconds()};
}

Json solution_json(const Solution& solution) {
  constexpr double kMicroseconds = 1e6;
  const durak::Analysis& analysis = solution.analysis;
  Json json = heading_json(analysis.position, solution.rules);
  json.add("to_move", word_for(analysis.position.to_move())).add("winner", word_for(analysis.winner));
  if (analysis.best) json.add("best", to_text(*analysis.best));
  if (analysis.moves) json.add("moves", ratings_json(*analysis.moves, analysis));
  if (analysis.line) json.add("line", moves_json(*analysis.line));
  if (analysis.line && !analysis.position.stock.empty()) {
    json.add("draws", draws_json({analysis.position, solution.rules}, *analysis.line));
  }
  json.add("complete", analysis.complete)
      .add("nodes", analysis.nodes)
      .add("seconds", std::round(solution.seconds * kMicroseconds) / kMicroseconds);
  return json;
}

Operation durak_solve() {
  return {.name = "durak.solve",
          .summary = msg::summary_durak_solve,
          .input = kPosition,
          .options = OptionList{kBest, kMoves, kLine, kRefute} + durak_rule_options() + limit_options(),
          .run = answer_solve};
}

}  // namespace faceup::core::api
