#include "api/durak/review.hpp"

#include <utility>

#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/errors.hpp"
#include "api/games/game_options.hpp"
#include "durak/notation/record_reader.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kWhy{"why", "", msg::help_why};
constexpr Option kSoFar{"so_far", "",
                        "Review a whole game up to where its record breaks off, and add the error"};

Answer answer_review(const Arguments& arguments, Context& context) {
  const ReviewRequest request = read_review_request(arguments);
  const ReviewedGame game = review(arguments.required(kRecord), arguments, request, context);
  return {review_json(game, read_reasons_language(arguments)), status_of(game.review.complete)};
}

}  // namespace

OptionList review_options(bool with_so_far) {
  return OptionList{kWhy, kAdviceLevel, kPlaySeed} + (with_so_far ? OptionList{kSoFar} : OptionList{}) +
         game_rule_options();
}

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

ReviewedGame review(std::string_view text, const Arguments& arguments, const ReviewRequest& request,
                    Context& context) {
  const durak::RuleChoice choice = read_game_rule_choice(arguments);
  LineReader lines(text);
  const durak::Breaks breaks = arguments.flag(kSoFar) ? durak::Breaks::kKeptSoFar : durak::Breaks::kRefused;
  return review(recall(durak::only_game(lines), choice, breaks), request, context);
}

ReviewedGame review(durak::Recollection game, const ReviewRequest& request, Context& context) {
  check_kind_is_plain(game.record);
  durak::Budget budget = context.budget(request.limits);
  durak::ReviewPlan plan = request.plan;
  plan.open_ended = request.limits.seconds || request.limits.nodes != durak::Budget::kUnlimited;
  durak::GameReview found = durak::Reviewer(game.record, plan).finish(budget, help_from(context));
  const bool at_default_bound = !found.complete && !plan.open_ended && !context.stopped();
  return {std::move(game), std::move(found), plan.why, at_default_bound};
}

Operation durak_review() {
  return {.name = "durak.review",
          .summary = msg::summary_durak_review,
          .input = kRecord,
          .options = review_options() + limit_options(),
          .run = answer_review};
}

}  // namespace faceup::core::api
