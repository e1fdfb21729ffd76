#include "api/games/views.hpp"

#include "api/durak/parts.hpp"
#include "api/games/game_options.hpp"
#include "durak/notation/seat_names.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/operations.hpp"

namespace faceup::core::api {

Mover mover_of_view(std::string_view line, const durak::RuleChoice& choice) {
  return mover_of(durak::read_view(line, choice));
}

Mover mover_after(const durak::Record& record) {
  const durak::Replay end = record.last();
  return {end.view_to_move(), end.state().mover};
}

Mover read_mover(const Arguments& arguments) {
  const durak::RuleChoice choice = read_game_rule_choice(arguments);
  const std::optional<std::string_view> record = arguments.text(kRecordSoFar);
  if (!record) return mover_of_view(arguments.required(kView), choice);
  if (arguments.has(kView)) {
    throw OptionError(msg::one_or_the_other(arguments.name(kView), arguments.name(kRecordSoFar)));
  }
  return mover_after(durak::read_record(*record, choice));
}

Json heading_json(const Mover& mover) {
  Json json = Json::object().add("view", to_text(mover.view));
  add_rules(json, mover.view.rules, [](const durak::Rule&) { return true; });
  return json.add("to_move", durak::seat_word(mover.seat_to_move()));
}

CardSet certain_in_other_hand(const durak::View& view) {
  return view.unseen().size() == view.hidden_in_hands() ? view.opponent().shown | view.unseen()
                                                        : view.opponent().shown;
}

}  // namespace faceup::core::api
