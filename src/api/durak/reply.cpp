#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "api/operation.hpp"
#include "durak/notation/print.hpp"
#include "durak/study/opponent.hpp"

namespace faceup::core::api {
namespace {

Answer answer_reply(const Arguments& arguments, Context& context) {
  const engine::Limits limits = read_limits(arguments);
  const durak::Problem problem = read_problem(arguments);
  durak::Budget budget = context.budget(limits);
  const durak::Reply reply = choose_reply(context.solver(), problem.position, problem.rules, budget);
  return {heading_json(problem.position, problem.rules)
              .add("move", to_text(reply.move))
              .add("complete", reply.complete),
          status_of(reply.complete)};
}

}  // namespace

Operation durak_reply() {
  return {.name = "durak.reply",
          .summary = "Choose a move against a person: one that keeps the result, and sets the most traps",
          .input = kPosition,
          .options = durak_rule_options() + limit_options(),
          .run = answer_reply};
}

}  // namespace faceup::core::api
