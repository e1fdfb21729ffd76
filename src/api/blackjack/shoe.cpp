#include "api/blackjack/shoe.hpp"

#include <string>
#include <utility>

#include "api/blackjack/deck.hpp"
#include "api/blackjack/rules.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

using blackjack::deck_text, blackjack::Hand, blackjack::Money;

Json money_json(Money money) { return Json::from_text(blackjack::money_text(money)); }

Json hand_json(const blackjack::PlayedHand& hand) {
  return Json::object()
      .add("cards", deck_text(hand.cards))
      .add("total", Hand(hand.cards).total())
      .add("decisions",
           Json::array(hand.decisions, [](blackjack::Decision decision) { return name(decision); }))
      .add("gain", money_json(hand.gain));
}

Json round_json(const blackjack::Round& round, bool sacrifice, Money running_total) {
  return Json::object()
      .add("first_card", round.start + 1)
      .add("hands", Json::array(round.hands, hand_json))
      .add("dealer_cards", deck_text(round.dealer_cards))
      .add("dealer", Hand(round.dealer_cards).total())
      .add("gain", money_json(round.gain))
      .add("running_total", money_json(running_total))
      .add("sacrifice", sacrifice)
      .add("voided", round.voided);
}

Answer answer_shoe(const Arguments& arguments, Context& context) {
  const blackjack::Rules rules = read_blackjack_rules(arguments);
  const std::optional<blackjack::Shoe> shoe =
      blackjack::solve_shoe(read_deck(arguments), rules, [&context] { return context.may_go_on(); });
  return {shoe ? shoe_json(*shoe) : Json::object().add("complete", false), status_of(shoe.has_value())};
}

}  // namespace

blackjack::Shoe solve_shoe(const Arguments& arguments) {
  const blackjack::Rules rules = read_blackjack_rules(arguments);
  return blackjack::solve_shoe(read_deck(arguments), rules);
}

Json shoe_json(const blackjack::Shoe& shoe) {
  return Json::from_text(collected([&](const TextSink& sink) { write_shoe_json(shoe, sink); }));
}

void write_shoe_json(const blackjack::Shoe& shoe, const TextSink& sink) {
  Json head = Json::object();
  head.add("deck", deck_text(shoe.deck))
      .add("rules", name(shoe.rules.set))
      .add("profit", money_json(shoe.profit));
  const std::string_view text = head.add("rounds", Json::array()).text();
  sink(text.substr(0, text.rfind('[') + 1));
  Money total = 0;
  for (const blackjack::Choice& choice : shoe.choices) {
    if (choice.start != 0) sink(",");
    const blackjack::Round round = shoe.round(choice);
    total += round.gain;
    sink(round_json(round, choice.sacrifice, total).text());
  }
  sink("]}");
}

Operation blackjack_shoe() {
  return {.name = "blackjack.shoe",
          .summary = msg::summary_blackjack_shoe,
          .input = kDeck,
          .options = OptionList{kDecks, kShuffleSeed} + blackjack_rule_options(),
          .run = answer_shoe};
}

}  // namespace faceup::core::api
