#include "api/durak/review.hpp"

#include <utility>

#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/games/game_options.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kWhy{"why", "", msg::help_why};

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

durak::ReviewHelp help_from(Context& context) {
  return {[&]() -> durak::Solver& { return context.solver(); }, [&] { context.drop_solver(); },
          [&](std::size_t done, std::size_t total) { context.set_items(done, total); }};
}

ReviewedGame review(durak::Record record, const ReviewRequest& request, Context& context) {
  check_kind_is_plain(record);
  durak::Budget budget = context.budget(request.limits);
  durak::ReviewPlan plan = request.plan;
  plan.open_ended = request.limits.seconds || request.limits.nodes != durak::Budget::kUnlimited;
  durak::GameReview found = durak::Reviewer(record, plan).finish(budget, help_from(context));
  ReviewedGame game{std::move(record), std::move(found), plan.why};
  game.at_default_bound = !game.review.complete && !plan.open_ended && !context.stopped();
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
