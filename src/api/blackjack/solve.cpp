#include "api/blackjack/solve.hpp"

#include "api/blackjack/deck.hpp"
#include "api/blackjack/rules.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

Json play_json(const blackjack::Play& play) {
  return Json::object()
      .add("draws", play.draws)
      .add("player", play.player)
      .add("dealer", play.dealer)
      .add("win", play.win)
      .add("player_cards", blackjack::deck_text(play.player_cards))
      .add("dealer_cards", blackjack::deck_text(play.dealer_cards));
}

Answer answer_first_round(const Arguments& arguments, Context& /*context*/) {
  return {explanation_json(explain_first_round(arguments))};
}

}  // namespace

blackjack::Explanation explain_first_round(const Arguments& arguments) {
  const blackjack::Rules rules = read_first_round_rules(arguments);
  return blackjack::explain(read_deck(arguments), rules);
}

Json explanation_json(const blackjack::Explanation& explanation) {
  return Json::object().add("win", explanation.win).add("plays", Json::array(explanation.plays, play_json));
}

Operation blackjack_solve() {
  return {.name = "blackjack.solve",
          .summary = msg::summary_blackjack_solve,
          .input = kDeck,
          .options = first_round_options(),
          .run = answer_first_round};
}

}  // namespace faceup::core::api
