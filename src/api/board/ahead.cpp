#include "api/board/game.hpp"
#include "api/durak/inputs.hpp"
#include "api/games/view_question.hpp"

namespace faceup::core::api {
namespace {

// So that the page shows some progress, and can cancel.
constexpr std::size_t kMostMovesAhead = 40;

Answer answer_ahead(const Arguments& arguments, Context& context) {
  const durak::Record record =
      durak::read_record(arguments.required(kRecord), read_game_rule_choice(arguments));
  const durak::Seat you = read_you(arguments);
  durak::Replay replay = record.last();
  Json moves = Json::array();
  for (std::size_t made = 0; made < kMostMovesAhead && !replay.state().scores(); ++made) {
    const durak::GameState& state = replay.state();
    durak::Move move = state.legal_moves().front();
    if (state.legal_moves().size() > 1 || move.verb != durak::Verb::kDone) {
      if (state.mover == you) break;
      durak::Budget budget = context.budget({});
      move = chosen_move(state.view(state.mover), arguments, budget);
    }
    const durak::Entry entry{state.mover, {move}};
    moves.push(written({entry}, record, replay));
    replay.apply(entry);
  }
  return {Json::object().add("moves", moves)};
}

}  // namespace

Operation board_ahead() {
  return {.name = "board.ahead",
          .summary = "Make the moves of a level, and the passes that are forced, until the user has a turn",
          .input = kRecord,
          .options = OptionList{kYou, kLevel, kPlaySeed} + game_rule_options(),
          .run = answer_ahead};
}

}  // namespace faceup::core::api
