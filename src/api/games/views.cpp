#include "api/games/views.hpp"

#include "api/durak/parts.hpp"
#include "api/games/game_options.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/operations.hpp"

namespace faceup::core::api {

Mover mover_of_view(std::string_view line, const durak::RuleChoice& choice) {
  const auto read = durak::read_view(line, choice);
  return mover_of(read.view, read.rules);
}

Mover mover_after(const durak::Record& record) {
  const durak::Replay end = record.last();
  return {record.rules, end.view_to_move(), end.layout().to_move()};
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
  const durak::GameRules& rules = mover.rules.rules;
  Json json = Json::object();
  json.add("view", to_text(mover.view))
      .add("rules", mover.rules.name)
      .add("limit", limit_json(rules.rules.limit))
      .add("both_out", word_for(rules.rules.both_out))
      .add("hand", rules.rules.hand);
  if (rules.first_limit) json.add("first_limit", limit_json(*rules.first_limit));
  return json.add("pack", rules.pack).add("to_move", word_for(mover.first_role));
}

CardSet certain_in_other_hand(const durak::View& view) {
  return view.unseen().size() == view.hidden_in_hand() ? view.other_known | view.unseen() : view.other_known;
}

}  // namespace faceup::core::api
