#include "cli/text/score_sheet.hpp"

#include "durak/notation/print.hpp"
#include "messages/durak.hpp"

namespace faceup::cli {

namespace msg = core::msg;
using core::durak::GameState, core::durak::Move, core::durak::Scores, core::durak::Seat;

core::Message player_name(Seat seat) { return seat == 0 ? msg::player_first() : msg::player_second(); }

void ScoreSheet::add(std::span<const Move> steps, const std::string& remark) {
  const bool starts_round = rows_.empty() || game_.between_rounds();
  std::vector<core::Argument> remarks = gains_by(steps.front());
  if (!remark.empty()) remarks.insert(remarks.begin(), remark);
  const std::size_t number = rows_.size() + 1;
  rows_.push_back({starts_round ? voice_.say(msg::round_number(++rounds_)) : "",
                   std::string(number < 10 ? " " : "") + std::to_string(number) + '.',
                   voice_.say(player_name(game_.player_of(steps.front().verb))),
                   to_text(steps, game_.taking, voice_.style()),
                   remarks.empty() ? "" : "# " + joined(remarks, "; ").in(voice_.language, voice_.style())});
  for (const Move& step : steps) game_.play(step);
}

// Who picks up and who draws what, if the move ends the round.
std::vector<core::Argument> ScoreSheet::gains_by(const Move& move) const {
  const GameState next = game_.with(move);
  std::vector<core::Argument> gains;
  if (game_.taking && next.between_rounds()) {
    gains.emplace_back(msg::picks_up(player_name(game_.defender), shown(game_.table.cards())));
  }
  for (const Seat seat : {game_.attacker, game_.defender}) {
    const core::CardSet drawn = next.hands.at(seat) & game_.stock.cards();
    if (!drawn.empty()) gains.emplace_back(msg::draws_cards(player_name(seat), shown(drawn)));
  }
  return gains;
}

std::optional<core::Message> ScoreSheet::ending() const {
  const std::optional<Scores> scores = game_.scores();
  if (!scores) return std::nullopt;
  if (scores->front() == 0.5) return msg::ending_draw();
  return (game_.cards().empty() ? msg::ending_both_out
                                : msg::ending_win)(player_name(scores->front() == 1 ? 0 : 1));
}

}  // namespace faceup::cli
