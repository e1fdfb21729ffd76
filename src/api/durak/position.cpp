#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "api/lines.hpp"
#include "api/operation.hpp"
#include "durak/notation/read.hpp"
#include "messages/operations.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kMove{"move", "MOVE", "Play this legal move first"};

Answer answer_position(const Arguments& arguments, Context& /*context*/) {
  const durak::Problem problem = read_problem(arguments);
  const durak::Rules& rules = problem.rules;
  const std::optional<std::string_view> text = arguments.text(kMove);
  if (!text) return {state_json({problem.position, problem.rules})};
  const durak::Move move = durak::read_move(only_line(*text, msg::follows_move), problem.position, rules);
  // The answer names the players by their new roles, as a call with its `position` would.
  return {state_json({play(problem.position, rules, move), problem.rules})
              .add("swapped", swaps_roles(problem.position, move))};
}

}  // namespace

Operation durak_position() {
  return {.name = "durak.position",
          .summary = "Take a position apart and list its legal moves, also after playing one",
          .input = kPosition,
          .options = OptionList{kMove} + durak_rule_options(),
          .run = answer_position};
}

}  // namespace faceup::core::api
