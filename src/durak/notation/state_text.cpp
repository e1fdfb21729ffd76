#include "durak/notation/state_text.hpp"

namespace faceup::core::durak {

std::string to_text(const GameState& state, const Names& names, const Marks& marks, CardStyle style) {
  std::string text = to_text(state.trump, style) + ':';
  Seat seat = state.attacker;
  do {
    if (seat != state.attacker) text += " /";
    if (!names.empty()) text += ' ' + names[seat] + ':';
    if (!state.hands.at(seat).empty()) text += ' ' + hand_text(state.hands.at(seat), marks.hidden, style);
    seat = state.after(seat);
  } while (seat != state.attacker);
  const bool names_turn = state.asks_throwers() && !state.two_left();
  return text + sections_text(state.position(), marks, names_turn ? names[state.mover] : "", style);
}

std::string position_line(const Position& position, const GameRules& rules, CardStyle style) {
  const bool settled = rules == rules.of_positions() || GameState(position, rules).duel();
  return to_text(position, style) + rules_comment(settled ? rules.of_positions() : rules);
}

}  // namespace faceup::core::durak
