#include "api/games/turns.hpp"

#include <algorithm>

#include "api/lines.hpp"
#include "durak/game/move_numbers.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "messages/legality.hpp"
#include "messages/notation.hpp"
#include "messages/operations.hpp"
#include "messages/turns.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {

std::vector<durak::Move> moves_on_turn(const durak::View& view) {
  return view.on_turn() ? legal_moves(view) : std::vector<durak::Move>{};
}

int fill_legal_mask(const durak::View& view, std::uint8_t* mask) {
  const std::vector<durak::Move> legal = moves_on_turn(view);
  for (const durak::Move& move : legal) mask[number_of(move).value_or(0)] = 1;
  return static_cast<int>(legal.size());
}

void check_on_turn(const durak::View& view) {
  if (durak::GameState(view).scores()) throw InputError(msg::game_over());
  if (!view.on_turn()) throw InputError(msg::view_not_on_turn());
}

durak::Move checked_move(const durak::View& view, std::string_view text) {
  check_on_turn(view);
  const std::string line = only_line(text, msg::follows_move);
  // The rules would look for its card among those that stand in for the other hand.
  CardReader reader;
  std::string_view rest = line;
  if (view.role() == durak::Role::kDefender) {
    const durak::WrittenMove move = durak::take_move(rest, reader);
    if (move.verb == durak::Verb::kThrow || may_be_throw(move, view.table)) {
      throw InputError(msg::out_of_turn(quote(line)));
    }
  }
  return read_move(line, durak::GameState(view).position_for(0), view.rules_in_force());
}

durak::Move checked_move(const durak::View& view, const durak::Move& move) {
  const std::vector<durak::Move> legal = moves_on_turn(view);
  // The reader refuses any other move, with the rule that it breaks.
  return std::find(legal.begin(), legal.end(), move) != legal.end() ? move
                                                                    : checked_move(view, to_text(move));
}

durak::Move move_of_number(std::int64_t number) {
  const std::optional<durak::Move> move =
      durak::numbered_move(static_cast<int>(std::clamp<std::int64_t>(number, -1, durak::kMoveNumbers)));
  if (!move) throw InputError(msg::no_such_move_number(std::to_string(number)));
  return *move;
}

}  // namespace faceup::core::api
