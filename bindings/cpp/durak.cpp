#include "faceup/durak.hpp"

#include <algorithm>
#include <utility>

#include "api/bounds.hpp"
#include "api/coach/verdict_json.hpp"
#include "api/durak/deal.hpp"
#include "api/durak/puzzles.hpp"
#include "api/durak/review.hpp"
#include "api/durak/rules.hpp"
#include "api/durak/solve.hpp"
#include "api/errors.hpp"
#include "api/games/game_options.hpp"
#include "cpp/arguments.hpp"
#include "cpp/internals.hpp"
#include "cpp/tables.hpp"
#include "durak/coach/kinds.hpp"
#include "durak/coach/reviewer.hpp"
#include "durak/study/opponent.hpp"

namespace faceup::durak {
namespace {

namespace api = core::api;
namespace engine = core::engine;
using bindings::arguments_of, bindings::with_public_errors;

Analysis analyse(inner::Solver& solver, const Position& position, Request request, inner::Budget budget) {
  const auto& data = Internals::of(position);
  const api::Solution solution =
      api::solve(solver, {data.position, {data.rules}},
                 {request.best, request.moves || request.why, request.line || request.why, request.why},
                 std::move(budget));
  const inner::Analysis& found = solution.analysis;
  Analysis analysis{position.to_move(), static_cast<Winner>(found.winner)};
  if (found.best) analysis.best = Internals::make(*found.best);
  if (found.moves) {
    for (const inner::Rating& rating : *found.moves) {
      analysis.moves.push_back({Internals::make(rating.move), static_cast<Winner>(rating.winner)});
    }
  }
  for (std::size_t index = 0; index < found.refutations.size(); ++index) {
    if (const auto& moves = found.refutations[index]) analysis.moves[index].refutation = public_moves(*moves);
  }
  if (found.line) analysis.line = public_moves(*found.line);
  analysis.complete = found.complete;
  analysis.nodes = found.nodes;
  analysis.seconds = solution.seconds;
  return analysis;
}

// The answer for a position that a stop kept from being searched.
Analysis untouched(const Position& position, Request request) {
  const auto& data = Internals::of(position);
  Analysis analysis{position.to_move(), position.outcome().value_or(Winner::kUnknown)};
  analysis.complete = position.outcome().has_value();
  if (request.best && !analysis.complete) {
    analysis.best = Internals::make(inner::Solver::likely_move(data.position, data.rules));
  }
  if (request.moves || request.why) {
    for (const Move& move : position.legal_moves()) analysis.moves.push_back({move});
  }
  return analysis;
}

// Deals to be made, in the core's terms.
struct Order {
  inner::DealPlan plan;
  inner::Rules rules;
  std::size_t count;
};

Order order_of(const Options& options) {
  const api::Arguments arguments = arguments_of(
      options, api::OptionList{api::kListCount} + api::deal_plan_options() + api::durak_rule_options());
  return {api::read_deal_plan(arguments), api::read_rule_choice(arguments).over(inner::kClassicSet).plain(),
          arguments.whole_number(api::kListCount).value_or(1)};
}

engine::Resources granted(const Resources& resources) {
  Options options{{api::kMemory.name, resources.memory_mib}};
  if (resources.threads) options.emplace_back(api::kThreads.name, *resources.threads);
  return api::read_resources(arguments_of(options));
}

// The last two players of a record, in the order of its first line.
inner::Duel last_two(const inner::GameState& end) {
  return {.attacker = std::min(end.attacker, end.defender), .defender = std::max(end.attacker, end.defender)};
}

Role public_seat(inner::Seat seat, const inner::GameState& end) {
  return seat == last_two(end).defender ? Role::kDefender : Role::kAttacker;
}

Winner public_result(const std::optional<inner::Scores>& scores, const inner::GameState& end) {
  return end.two_left() ? static_cast<Winner>(last_two(end).winner_of(scores)) : Winner::kUnknown;
}

Mistake public_mistake(const inner::Mistake& mistake, const std::vector<inner::Entry>& moves,
                       const inner::GameState& end, bool with_lines) {
  const auto line = [with_lines](const auto& found) {
    return with_lines ? public_moves(found) : std::vector<Move>{};
  };
  return {mistake.number,
          to_text(moves[mistake.number - 1]),
          public_seat(mistake.player, end),
          public_result(mistake.before, end),
          public_result(mistake.after, end),
          public_moves(mistake.better),
          line(mistake.refutation),
          line(mistake.line),
          mistake.player};
}

Decision public_decision(const inner::Decision& decision, const inner::Names& names,
                         const inner::GameState& end, std::optional<core::Language> language) {
  const std::optional<inner::Grade> grade = decision.grade();
  const std::optional<core::Message> reason = text_of(decision.reasons);
  return {decision.number,
          public_seat(decision.player, end),
          Internals::make(decision.move()),
          Internals::make(decision.best()),
          decision.score,
          decision.best_score,
          decision.exact,
          decision.error,
          grade ? std::optional(static_cast<Grade>(*grade)) : std::nullopt,
          reason ? std::optional(api::worded(*reason, language)) : std::nullopt,
          decision.player,
          grade ? std::optional<std::string>(kind_of(decision.choice, decision).word) : std::nullopt,
          public_reasons(decision.reasons, language),
          api::view_text(decision.choice, names.from_seat(decision.player))};
}

Review public_review(const api::ReviewedGame& game, std::optional<core::Language> language) {
  const inner::GameReview& found = game.review;
  const std::vector<inner::Entry> moves = game.record.moves();
  const inner::GameState end = game.record.last().state();
  Review review{.complete = found.complete && !game.fault, .open_cards = !is_whole_game(game.record)};
  for (const auto& result : found.open.results) review.winners.push_back(public_result(result, end));
  for (const inner::Mistake& mistake : found.open.mistakes)
    review.mistakes.push_back(public_mistake(mistake, moves, end, game.tells_lines()));
  for (const inner::Decision& decision : found.decisions)
    review.decisions.push_back(public_decision(decision, game.record.names(), end, language));
  for (const inner::Unjudged& move : found.left_out) review.left_out.push_back(move.number);
  if (game.fault) review.error = game.fault->what();
  for (const inner::Chance& chance : found.chances) review.chances.push_back(chance.score);
  review.charted = found.charted;
  for (inner::Seat player = 0; player < game.record.start.state().players_left(); ++player) {
    if (!game.record.names().empty()) review.names.push_back(game.record.names()[player]);
    if (const std::optional<inner::Scores> scores = game.record.scores())
      review.scores.push_back(scores->at(player));
    if (found.chances.empty() || !game.record.start.shows_hand_of(player)) continue;
    const inner::Tally tally = found.tally(player);
    review.lost_by_seat[player] = tally.lost;
    review.luck_by_seat[player] = tally.luck;
    if (end.at_table()) continue;
    review.lost[public_seat(player, end)] = tally.lost;
    review.luck[public_seat(player, end)] = tally.luck;
  }
  return review;
}

}  // namespace

std::vector<Reason> public_reasons(const std::vector<inner::Reason>& reasons,
                                   std::optional<core::Language> language) {
  std::vector<Reason> all;
  for (const inner::Reason& reason : reasons) {
    Reason& made = all.emplace_back(Reason{std::string(reason.code), api::worded(reason.text, language)});
    if (const auto& numbers = reason.numbers)
      made = {made.code, made.text, numbers->played, numbers->better, numbers->worth};
  }
  return all;
}

engine::Limits checked(const Limits& limits) {
  Options options;
  if (limits.seconds) options.emplace_back(api::kTimeLimit.name, *limits.seconds);
  if (limits.nodes) options.emplace_back(api::kNodeLimit.name, *limits.nodes);
  return api::read_limits(arguments_of(options));
}

api::Watcher watcher_of(const Limits& limits) {
  if (!limits.stop) return {};
  return [&stop = limits.stop](const api::Progress& /*progress*/) { return !stop(); };
}

std::vector<Position> deals_with(const Options& options) {
  return with_public_errors([&] {
    const Order order = order_of(options);
    inner::Dealer dealer(order.plan);
    std::vector<Position> positions;
    positions.reserve(order.count);
    while (positions.size() < order.count) positions.push_back(Internals::make(dealer.next(), order.rules));
    return positions;
  });
}

Solver::Solver(const Resources& resources)
    : tables_(std::make_unique<Tables>(with_public_errors([&] { return granted(resources); }))) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Analysis Solver::solve(const Position& position, Request request, const Limits& limits) {
  const engine::Limits bounds = with_public_errors([&] { return checked(limits); });
  api::Context& context = tables_->shared(watcher_of(limits));
  return analyse(context.solver(), position, request, context.budget(bounds));
}

std::vector<Analysis> Solver::solve_many(const std::vector<Position>& positions, Request request,
                                         const Limits& limits) {
  const engine::Limits bounds = with_public_errors([&] { return checked(limits); });
  std::vector<Analysis> answers(positions.size());
  std::vector<std::uint8_t> searched(positions.size());
  const auto search = [&](std::size_t index, inner::Solver& solver, inner::Budget budget) {
    answers[index] = analyse(solver, positions[index], request, std::move(budget));
    searched[index] = 1;
  };
  if (tables_->threads() == 1) {
    api::Context& context = tables_->shared(watcher_of(limits));
    for (std::size_t index = 0; index < positions.size() && context.may_go_on(); ++index) {
      search(index, context.solver(), context.budget(bounds));
    }
  } else {
    const auto job = [&](std::size_t index, engine::Worker& worker) {
      search(index, worker.solver(), worker.budget(bounds));
    };
    tables_->spread(positions.size(), job, limits.stop);
  }
  for (std::size_t index = 0; index < positions.size(); ++index) {
    if (searched[index] == 0) answers[index] = untouched(positions[index], request);
  }
  return answers;
}

Move Solver::reply(const Position& position, const Limits& limits) {
  return with_public_errors([&] {
    const inner::Problem problem = unfinished(position);
    api::Context& context = tables_->shared(watcher_of(limits));
    inner::Budget budget = context.budget(checked(limits));
    return Internals::make(choose_reply(context.solver(), problem.position, problem.rules, budget).move);
  });
}

Review Solver::review(std::string_view record, const Options& options, const Limits& limits) {
  return with_public_errors([&] {
    const api::Arguments arguments = arguments_of(options, api::review_options());
    api::ReviewRequest request = api::read_review_request(arguments);
    request.limits = checked(limits);
    return public_review(api::review(record, arguments, request, tables_->shared(watcher_of(limits))),
                         api::read_reasons_language(arguments));
  });
}

std::vector<Puzzle> Solver::puzzles_with(const Options& options, const Limits& limits) {
  return with_public_errors([&] {
    const Order order = order_of(options);
    inner::PuzzleFinder finder(order.plan, order.rules);
    std::vector<Puzzle> puzzles;
    api::find_puzzles(finder, order.count, checked(limits), tables_->shared(watcher_of(limits)),
                      [&](const inner::Puzzle& puzzle) {
                        puzzles.push_back({Internals::make(puzzle.position, order.rules),
                                           Internals::make(puzzle.solution)});
                      });
    return puzzles;
  });
}

Analysis solve(const Position& position, Request request, const Limits& limits) {
  return Solver({.threads = 1}).solve(position, request, limits);
}

}  // namespace faceup::durak
