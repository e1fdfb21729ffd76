#include "api/games/views.hpp"

#include <utility>

#include "api/durak/parts.hpp"
#include "api/games/game_options.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/operations.hpp"
#include "messages/tables.hpp"
#include "messages/views.hpp"

namespace faceup::core::api {

Mover mover_of_view(std::string_view line, const durak::RuleChoice& choice) {
  return mover_of_view(durak::read_noted_line(line), choice);
}

// A link's moves only lead to the view, so its player is known by his role in that.
Mover mover_of_view(durak::NotedLine line, const durak::RuleChoice& choice) {
  Mover mover = mover_after(durak::read_view(std::move(line), choice));
  mover.seat = mover.view.counted_from(mover.view.attacker, 0);
  return mover;
}

Mover mover_after(const durak::Record& record) {
  if (record.resigned) throw InputError(msg::record_finished());
  const durak::GameState state = record.last().at_choice();
  return {state.view(state.mover), state.mover, record.names().from_seat(state.mover), turns_by_seat(record),
          state.counted_from(record.names().seat_zero(), state.mover)};
}

Mover read_mover(const Arguments& arguments) {
  const std::optional<durak::Record> record = read_record_so_far(arguments);
  return record ? mover_after(*record)
                : mover_of_view(arguments.required(kView), read_game_rule_choice(arguments));
}

std::optional<durak::Record> read_record_so_far(const Arguments& arguments) {
  const std::optional<std::string_view> record = arguments.text(kRecordSoFar);
  if (!record) return std::nullopt;
  if (arguments.has(kView)) {
    throw OptionError(msg::one_or_the_other(arguments.name(kView), arguments.name(kRecordSoFar)));
  }
  return durak::read_record(*record, read_game_rule_choice(arguments));
}

std::optional<Json> finished_json(const durak::Record& record) {
  const std::optional<durak::Scores> scores = record.scores();
  if (!scores) return std::nullopt;
  return Json::object()
      .add("finished", true)
      .add("scores", scores_json(scores, record.start.state().players_left()))
      .add("to_move", Json())
      .add("best", Json())
      .add("move", Json())
      .add("moves", Json::array())
      .add("complete", true);
}

Json heading_json(const Mover& mover) {
  Json json = Json::object().add("view", to_text(mover.view, mover.names));
  add_rules(json, mover.view.rules, [&](const durak::Rule& rule) {
    return rule.scope != durak::Rule::Scope::kHouse || rule.changed(mover.view.rules);
  });
  return json.add("to_move", mover.word(mover.view.mover));
}

std::vector<durak::Seat> others_of(const durak::View& view) {
  std::vector<durak::Seat> seats;
  for (durak::Seat seat = 1; seat < view.seats(); ++seat) {
    if (!view.out.at(seat)) seats.push_back(seat);
  }
  return seats;
}

CardSet unplaced(const durak::View& view) {
  CardSet cards = view.unseen();
  for (const durak::Seat seat : others_of(view)) cards -= view.surely_held(seat);
  return cards;
}

Json other_json(const Mover& mover, durak::Seat seat) {
  return Json::object()
      .add("name", mover.names[seat])
      .add("size", mover.view.seen.at(seat).size)
      .add("known", cards_json(mover.view.surely_held(seat)));
}

void check_two_players(const durak::Scene& scene) {
  if (scene.at_table()) throw InputError(msg::needs_two_players(scene.seats()));
}

}  // namespace faceup::core::api
