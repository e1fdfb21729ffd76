#include "api/bounds.hpp"
#include "api/games/turns.hpp"
#include "api/games/view_question.hpp"
#include "durak/game/move_numbers.hpp"
#include "durak/notation/print.hpp"
#include "durak/player/player.hpp"

namespace faceup::core::api {
namespace {

Answer answer_choose(const Mover& mover, const Arguments& arguments, Context& context) {
  durak::Budget budget = context.budget(read_limits(arguments));
  const durak::Move move = chosen_move(mover.view, arguments, budget);
  return {heading_json(mover)
              .add("move", to_text(move))
              .add("number", number_of(move))
              .add("complete", !budget.exhausted()),
          status_of(!context.stopped())};
}

}  // namespace

durak::Move chosen_move(const durak::View& view, const Arguments& arguments, durak::Budget& budget) {
  check_on_turn(view);
  return choose_move(view, durak::method_of(read_level(arguments, kPlayingLevel)), read_seed(arguments),
                     budget);
}

ViewQuestion choice_question() {
  return {.name = "durak.choose",
          .summary = "Choose the move that a level plays",
          .options = OptionList{kLevel, kPlaySeed} + limit_options(),
          .answer = answer_choose,
          .answers_finished = true};
}

Operation durak_choose() { return operation_of<choice_question>(); }

}  // namespace faceup::core::api
