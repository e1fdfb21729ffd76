// The board's searches. It calls each again, with a larger node limit, until the answer is complete.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "api/bounds.hpp"
#include "api/durak/deal.hpp"
#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "api/operation.hpp"
#include "durak/notation/deal_reader.hpp"
#include "durak/notation/print.hpp"
#include "durak/study/analysis.hpp"
#include "durak/study/puzzles.hpp"
#include "messages/board.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

using durak::Role, durak::Winner;

constexpr Option kAttacking{"attacking", "attacker|defender", "The first role of the player who attacks now"};
constexpr Option kResume{"resume", "TEXT", "That field of the last answer: what needs no second search"};
constexpr Option kDeals{"deals", "TEXT", "Contest input"};

// `play_out` looks for short wins only with what it can spare, so a small limit would give a clumsy line.
constexpr std::uint64_t kLeastLineNodes = 2'000'000;

OptionList spot_options() { return OptionList{kAttacking} + durak_rule_options() + limit_options(); }

// Whether the roles have changed hands since the game's first position, by which the page names the players.
bool roles_swapped(const Arguments& arguments) {
  return arguments.choice(kAttacking) == word_for(Role::kDefender);
}

Winner take_winner(std::string_view& words) {
  const std::string_view word = take_word(words);
  for (const Winner winner : {Winner::kAttacker, Winner::kDefender, Winner::kDraw}) {
    if (word == word_for(winner)) return winner;
  }
  return Winner::kUnknown;
}

Answer ratings(const Arguments& arguments, Context& context) {
  const durak::Problem problem = read_problem(arguments);
  durak::Ratings rated = durak::Ratings::blank(problem.position, problem.rules);
  std::string_view known = arguments.text(kResume).value_or("");
  rated.winner = take_winner(known);
  for (durak::Rating& rating : rated.moves) rating.winner = take_winner(known);
  durak::Budget budget = context.budget(read_limits(arguments));
  rate(context.solver(), problem.position, problem.rules, rated, budget);

  const bool swap = roles_swapped(arguments);
  const auto word = [swap](Winner winner) { return word_for(swap ? swapped(winner) : winner); };
  std::string resume(word_for(rated.winner));
  Json moves = Json::object();
  for (const durak::Rating& rating : rated.moves) {
    moves.add(to_text(rating.move), word(rating.winner));
    resume.append(" ").append(word_for(rating.winner));
  }
  return {Json::object().add("winner", word(rated.winner)).add("moves", moves).add(kResume.name, resume),
          status_of(rated.complete())};
}

Answer line(const Arguments& arguments, Context& context) {
  const durak::Problem problem = read_problem(arguments);
  const std::uint64_t nodes = arguments.whole_number(kNodeLimit).value_or(0) + kLeastLineNodes;
  durak::Budget budget = context.budget({std::nullopt, nodes});
  const durak::Analysis analysis =
      analyse(context.solver(), problem.position, problem.rules, {.line = true}, budget);
  Json moves = Json::array();
  auto game = durak::GameState(problem.position, problem.rules).from_seat(roles_swapped(arguments) ? 1 : 0);
  for (const durak::Move& move : analysis.line.value()) {
    moves.push(move_json(move, word_for(durak::first_role(game.mover))));
    game.play(move);
  }
  return {Json::object().add("moves", moves), status_of(analysis.complete)};
}

// Each deal may take the whole limit: any puzzle will do, so the hard deals are simply passed over.
Answer puzzle(const Arguments& arguments, Context& context) {
  const engine::Limits limits = read_limits(arguments);
  durak::PuzzleFinder finder(read_deal_plan(arguments), read_rule_choice(arguments).over(durak::kClassicSet));
  const std::optional<durak::Puzzle> found =
      finder.next(context.solver(), [&] { return context.budget(limits); });
  if (!found && finder.skipped() == 0) throw InputError(msg::board_has_no_puzzle());
  return {Json::object().add("position", found ? Json(to_text(found->position)) : Json()),
          status_of(found.has_value())};
}

Answer judge(const Arguments& arguments, Context& context) {
  LineReader lines(arguments.required(kDeals));
  durak::DealReader deals;
  durak::Budget budget(durak::Budget::kUnlimited);
  Json winners = Json::array();
  while (const std::optional<std::string_view> content = lines.next_content()) {
    const std::optional<durak::Position> deal = deals.feed(*content, lines.line_number());
    if (deal) winners.push(word_for(context.solver().solve(*deal, durak::kContestRules, budget)));
  }
  deals.finish();
  return {Json::object().add("winners", winners).add("nodes", budget.spent())};
}

}  // namespace

Operation board_ratings() {
  return {.name = "board.ratings",
          .summary = "Rate every legal move, going on from an earlier answer",
          .input = kPosition,
          .options = OptionList{kResume} + spot_options(),
          .run = ratings};
}

Operation board_line() {
  return {.name = "board.line",
          .summary = "Play the game out, with each move taken apart",
          .input = kPosition,
          .options = spot_options(),
          .run = line};
}

Operation board_puzzle() {
  return {.name = "board.puzzle",
          .summary = "Find any one puzzle",
          .options = deal_plan_options() + durak_rule_options() + limit_options(),
          .run = puzzle};
}

Operation board_judge() {
  return {.name = "board.judge",
          .summary = "Do the work of `faceup durak judge`, for the benchmark to compare",
          .input = kDeals,
          .run = judge};
}

}  // namespace faceup::core::api
