#include "api/games/game_options.hpp"
#include "api/operation.hpp"
#include "durak/notation/record.hpp"

namespace faceup::core::api {
namespace {

Answer answer_game(const Arguments& arguments, Context& /*context*/) {
  const durak::GameRules rules = read_dealing_rules(arguments);
  const durak::Game game(rules, read_seed(arguments));
  const std::string position = start_text(record_of(game));
  return {Json::object()
              .add("position", position)
              .add("first", game.start().attacker)
              .add("record", position + full_rules_comment(rules) + '\n')};
}

}  // namespace

Operation durak_game() {
  return {.name = "durak.game",
          .summary = "Deal a whole game",
          .options = OptionList{kPlaySeed} + game_rule_options(),
          .run = answer_game};
}

}  // namespace faceup::core::api
