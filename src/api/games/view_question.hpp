#pragma once

#include <string_view>

#include "api/games/game_options.hpp"
#include "api/games/views.hpp"
#include "api/operation.hpp"

namespace faceup::core::api {

// An operation on a view. The libraries also put it to a view that they hold, which knows more than its text.
struct ViewQuestion {
  std::string_view name;
  Help summary;
  OptionList options{};  // beside the view and its rules
  Answer (*answer)(const Mover&, const Arguments&, Context&) = nullptr;
  bool answers_finished = false;  // a record of a game that is over gets its result, and no error
};

ViewQuestion parts_question();
ViewQuestion hint_question();
ViewQuestion choice_question();
ViewQuestion grade_question();
ViewQuestion sample_question();

// For the view or the record that the arguments have.
Answer ask(const ViewQuestion& question, const Arguments& arguments, Context& context);

template <ViewQuestion (*Question)()>
Operation operation_of() {
  const ViewQuestion question = Question();
  return {.name = question.name,
          .summary = question.summary,
          .input = kView,
          .options = OptionList{kRecordSoFar} + question.options + game_rule_options(),
          .run = [](const Arguments& arguments, Context& context) {
            return ask(Question(), arguments, context);
          }};
}

// Puts a question by its name. Throws InputError, also for a name or an option that is unknown.
// The option for threads is the context's.
Answer ask(std::string_view name, const Mover& mover, const Arguments& arguments, Context& context);

// The move that a level plays, by the options of `choice_question`.
durak::Move chosen_move(const durak::View& view, const Arguments& arguments, durak::Budget& budget);

}  // namespace faceup::core::api
