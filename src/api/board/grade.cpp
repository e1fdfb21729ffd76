// One move of the user's: an answer in a lesson, or one that the tutor looks at.
#include "api/coach/grade.hpp"

#include "api/board/coach_json.hpp"
#include "api/board/game.hpp"
#include "api/durak/inputs.hpp"
#include "api/games/game_options.hpp"
#include "api/games/typed_move.hpp"
#include "api/operation.hpp"
#include "durak/coach/recorded_choices.hpp"
#include "durak/notation/memory/recall.hpp"
#include "durak/notation/record_reader.hpp"
#include "messages/board.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kTriedMove{"move", "MOVE", "The move, without a name"};
constexpr Option kDecision{"decision", "N", "Which of his decisions it is for, from 0 (default: the next)"};

// The game's own view, since the text of one leaves out what the moves suggest.
Mover mover_at(const durak::Record& record, durak::Seat you, std::uint64_t wanted) {
  for (const durak::RecordedChoice& choice : choices_in(record).judged) {
    for (const durak::Decision& decision : choice.decisions) {
      if (decision.player == you && wanted-- == 0)
        return {decision.view(), you, record.names().from_seat(you)};
    }
  }
  throw InputError(msg::board_no_such_decision());
}

Answer answer_board_grade(const Arguments& arguments, Context& context) {
  LineReader lines(arguments.required(kRecord));
  const durak::Record record =
      recall(durak::only_game(lines), read_game_rule_choice(arguments), durak::Breaks::kRefused).record;
  const durak::Seat you = read_you(arguments);
  const std::optional<std::uint64_t> decision = arguments.whole_number(kDecision);
  const Mover mover = decision ? mover_at(record, you, *decision) : mover_after(record);
  GradedMove graded = grade_move(mover, read_typed_move(arguments.required(kTriedMove), mover.view),
                                 {kAdvisingLevel, read_seed(arguments)}, context.budget({}));
  drop_made_up_examples(graded.reasons);
  return {judgement_json(graded.verdict, graded.reasons, seat_words()[you]).add("right", graded.is_right())};
}

}  // namespace

Operation board_grade() {
  return {.name = "board.grade",
          .summary = "Judge one move of the user's",
          .input = kRecord,
          .options = OptionList{kYou, kTriedMove, kDecision, kPlaySeed} + game_rule_options(),
          .run = answer_board_grade};
}

}  // namespace faceup::core::api
