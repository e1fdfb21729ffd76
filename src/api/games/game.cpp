#include "api/games/game_options.hpp"
#include "api/operation.hpp"
#include "durak/game/dealing.hpp"
#include "durak/notation/print.hpp"

namespace faceup::core::api {
namespace {

Answer answer_game(const Arguments& arguments, Context& /*context*/) {
  const durak::GameRules rules = read_dealing_rules(arguments);
  const durak::GameState deal = deal_game(rules, read_seed(arguments));
  return {Json::object()
              .add("position", to_text(deal.position()))
              .add("first", deal.attacker)
              .add("record", to_text(deal.position()) + "  # " + options_text(rules) + '\n')};
}

}  // namespace

Operation durak_game() {
  return {.name = "durak.game",
          .summary = "Deal a whole game",
          .options = OptionList{kPlaySeed} + game_rule_options(),
          .run = answer_game};
}

}  // namespace faceup::core::api
