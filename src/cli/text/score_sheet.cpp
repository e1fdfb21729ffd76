#include "cli/text/score_sheet.hpp"

#include "durak/notation/print.hpp"
#include "messages/durak.hpp"

namespace faceup::cli {

namespace msg = core::msg;
using core::durak::Move, core::durak::Position, core::durak::Role, core::durak::SeatedPosition,
    core::durak::Verb, core::durak::Winner;

core::Message player_name(Role first_role) {
  return first_role == Role::kAttacker ? msg::player_first() : msg::player_second();
}

void ScoreSheet::add(std::span<const Move> steps, const std::string& remark) {
  const Verb verb = steps.front().verb;
  const bool starts_round = rows_.empty() || game_.position().table.empty();
  std::vector<core::Argument> remarks = verb == Verb::kDone ? gains_at_done() : std::vector<core::Argument>{};
  if (!remark.empty()) remarks.insert(remarks.begin(), remark);
  const std::size_t number = rows_.size() + 1;
  rows_.push_back({starts_round ? voice_.say(msg::round_number(++rounds_)) : "",
                   std::string(number < 10 ? " " : "") + std::to_string(number) + '.',
                   voice_.say(player_name(game_.player_of(verb))),
                   to_text(steps, game_.position().taking, voice_.style()),
                   remarks.empty() ? "" : "# " + joined(remarks, "; ").in(voice_.language, voice_.style())});
  for (const Move& step : steps) game_.play(step);
}

// Who picks up and who draws what, if the round ends now.
std::vector<core::Argument> ScoreSheet::gains_at_done() const {
  const Position& position = game_.position();
  std::vector<core::Argument> gains;
  if (position.taking) {
    gains.emplace_back(
        msg::picks_up(player_name(game_.renamed(Role::kDefender)), shown(position.table.cards())));
  }
  const SeatedPosition next = game_.after({Verb::kDone});
  for (const Role role : {Role::kAttacker, Role::kDefender}) {
    const Role player = game_.renamed(role);
    const core::CardSet drawn = next.position().hand(next.renamed(player)) & position.stock.cards();
    if (!drawn.empty()) gains.emplace_back(msg::draws_cards(player_name(player), shown(drawn)));
  }
  return gains;
}

std::optional<core::Message> ScoreSheet::ending() const {
  const std::optional<Winner> result = outcome(game_.position(), game_.rules());
  if (!result) return std::nullopt;
  if (*result == Winner::kDraw) return msg::ending_draw();
  const Role winner = game_.renamed(*result) == Winner::kAttacker ? Role::kAttacker : Role::kDefender;
  return (game_.position().cards().empty() ? msg::ending_both_out : msg::ending_win)(player_name(winner));
}

}  // namespace faceup::cli
