#include "api/coach/grade.hpp"

#include "api/coach/verdict_json.hpp"
#include "api/errors.hpp"
#include "api/games/turns.hpp"
#include "api/games/typed_move.hpp"
#include "api/games/view_question.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kGradedMove{"move", "MOVE", "A move as a person types it, or only its cards"};

Answer answer_grade(const Mover& mover, const Arguments& arguments, Context& context) {
  check_on_turn(mover.view);
  const GradedMove graded =
      grade_move(mover, read_typed_move(arguments.required(kGradedMove), mover.view),
                 {read_level(arguments, kAdvisingLevel), read_seed(arguments)}, context.budget({}));
  Json json = Json::object();
  add_verdict(json, graded.choice, graded.verdict, graded.reasons, mover.names,
              read_reasons_language(arguments));
  return {json.add("right", graded.is_right()), status_of(!context.stopped())};
}

}  // namespace

bool GradedMove::is_right() const {
  return verdict.within_noise() || verdict.lost() < durak::kLeastLoss.front() / 2;
}

GradedMove grade_move(const Mover& mover, const std::vector<durak::Move>& steps, const durak::Care& care,
                      durak::Budget budget) {
  GradedMove graded{choice_of(mover.view, steps), {}};
  graded.verdict = judge(graded.choice, care, budget);
  graded.cut_short = budget.stopped();
  if (!graded.is_right()) graded.reasons = explain(graded.choice, graded.verdict, mover.names, care, budget);
  return graded;
}

ViewQuestion grade_question() {
  return {.name = "durak.grade",
          .summary = "Judge one move, as a review would, and say why another is better",
          .options = {kGradedMove, kAdviceLevel, kPlaySeed},
          .answer = answer_grade};
}

Operation durak_grade() { return operation_of<grade_question>(); }

}  // namespace faceup::core::api
