#include "api/durak/review.hpp"

#include <algorithm>
#include <utility>

#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/games/game_options.hpp"
#include "durak/coach/chances.hpp"
#include "durak/search/allowance.hpp"
#include "durak/study/line.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

using durak::Budget, durak::Mistake, durak::Winner;

constexpr Option kWhy{"why", "", msg::help_why};

// What nobody asked for must not hold the answer up.
constexpr std::size_t kMistakesExplainedUnasked = 3;
constexpr std::uint64_t kUnaskedNodes = 1'000'000;

// A win turned into a loss comes before a draw that was lost or let in.
std::vector<std::size_t> worst_mistakes(std::vector<Mistake> mistakes, std::size_t most) {
  std::stable_partition(mistakes.begin(), mistakes.end(), [](const Mistake& mistake) {
    return mistake.before != Winner::kDraw && mistake.after != Winner::kDraw;
  });
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < std::min(most, mistakes.size()); ++i) numbers.push_back(mistakes[i].number);
  return numbers;
}

// Returns whether every line is whole.
bool add_reasons(ReviewedGame& game, std::size_t most, durak::Solver& solver, Budget& budget) {
  const durak::SeatedPosition& start = game.record.start.layout().seated();
  durak::Review& open = game.review.open;
  const bool whole =
      explain(solver, start, game.record.moves(), worst_mistakes(open.mistakes, most), open, budget);
  const Winner winner = open.winners.front();
  const bool decided = winner == Winner::kAttacker || winner == Winner::kDefender;
  if (!decided || !open.mistakes.empty() || !open.complete) return whole;
  durak::Line line = play_out(solver, start.position(), start.rules(), winner, budget);
  if (line.complete) game.longest_defence = std::move(line.moves);
  return whole && line.complete;
}

// Goes on from what `game` has.
void review_with_open_cards(ReviewedGame& game, const ReviewRequest& request, durak::Solver& solver,
                            Budget& budget) {
  constexpr std::uint64_t kFirstTurnNodes = 250'000;
  durak::Review& open = game.review.open;
  bool whole = true;
  const auto give_reasons = [&](Budget& left) {
    if (request.plan.why) {
      whole = add_reasons(game, open.mistakes.size(), solver, left) && whole;
    } else if (request.for_people) {
      with_allowance(left, kUnaskedNodes,
                     [&](Budget& part) { add_reasons(game, kMistakesExplainedUnasked, solver, part); });
    }
  };
  review_in_turns(solver, game.record.start.layout().seated(), game.record.moves(), open, kFirstTurnNodes,
                  budget, give_reasons);
  open.complete = open.complete && whole;
}

durak::GameReview review_decisions(const durak::Record& record, const durak::ReviewPlan& plan,
                                   Context& context, Budget& budget) {
  context.drop_solver();  // the players bring their own
  durak::Reviewer reviewer(record, plan);
  while (!reviewer.finished() && !budget.exhausted()) {
    context.set_items(reviewer.steps_done(), reviewer.steps());
    if (!context.may_go_on()) break;
    reviewer.advance(budget);
  }
  return reviewer.review();
}

Answer answer_review(const Arguments& arguments, Context& context) {
  const durak::RuleChoice choice = read_game_rule_choice(arguments);
  const ReviewRequest request = read_review_request(arguments);
  const ReviewedGame game = review(durak::read_record(arguments.required(kRecord), choice), request, context);
  return {review_json(game), status_of(game.review.complete)};
}

}  // namespace

OptionList review_options() { return OptionList{kWhy, kAdviceLevel, kPlaySeed} + game_rule_options(); }

ReviewRequest read_review_request(const Arguments& arguments) {
  return {{.level = read_level(arguments, kAdvisingLevel),
           .seed = read_seed(arguments),
           .why = arguments.flag(kWhy)},
          read_limits(arguments)};
}

ReviewedGame review(durak::Record record, const ReviewRequest& request, Context& context) {
  check_kind_is_plain(record);
  Budget budget = context.budget(request.limits);
  ReviewedGame game{std::move(record)};
  const bool limited = request.limits.seconds || request.limits.nodes != Budget::kUnlimited;
  if (is_whole_game(game.record)) {
    durak::ReviewPlan plan = request.plan;
    plan.open_ended = limited;
    game.review = review_decisions(game.record, plan, context, budget);
    return game;
  }

  const auto search = [&](Budget& part) { review_with_open_cards(game, request, context.solver(), part); };
  const bool has_stock = game.record.hides_cards();
  with_allowance(budget, has_stock ? kOpenStockNodes : Budget::kUnlimited, search);
  game.at_default_bound = !game.review.open.complete && !limited && !context.stopped();
  bool judged = true;
  if (has_stock && !request.for_people) {
    durak::GameReview hidden =
        review_decisions(game.record, {request.plan.level, request.plan.seed}, context, budget);
    judged = hidden.complete;
    hidden.open = std::move(game.review.open);
    game.review = std::move(hidden);
  }
  // A limit that is given may allow more, but only after all that is found without one.
  if (limited && !game.review.open.complete && !budget.exhausted()) search(budget);
  if (!game.review.chances.empty()) {
    game.review.chances = chances_over(game.record, game.review.decisions, game.review.open.winners);
  }
  game.review.complete = judged && game.review.open.complete;
  return game;
}

Operation durak_review() {
  return {.name = "durak.review",
          .summary = msg::summary_durak_review,
          .input = kRecord,
          .options = review_options() + limit_options(),
          .run = answer_review};
}

}  // namespace faceup::core::api
