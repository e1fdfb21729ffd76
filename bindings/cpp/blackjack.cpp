#include "faceup/blackjack.hpp"

#include "api/blackjack/deck.hpp"
#include "api/blackjack/odds.hpp"
#include "api/blackjack/rules.hpp"
#include "api/blackjack/shoe.hpp"
#include "api/blackjack/solve.hpp"
#include "cpp/arguments.hpp"

namespace faceup::blackjack {
namespace {

namespace api = core::api;
namespace inner = core::blackjack;
using bindings::arguments_of, bindings::with_public_errors;
using inner::deck_text;
using inner::in_stakes;

// The core's enumeration is cast to the public one.
static_assert(static_cast<int>(Decision::kDouble) == static_cast<int>(inner::Decision::kDouble) &&
              static_cast<int>(Decision::kInsure) == static_cast<int>(inner::Decision::kInsure));

api::Arguments request(std::string_view deck, const Options& rules, const api::OptionList& known) {
  api::Arguments arguments = arguments_of(rules, known);
  arguments.set(api::kDeck.name, std::string(deck));
  return arguments;
}

Hand public_hand(const inner::PlayedHand& played) {
  Hand hand{deck_text(played.cards), inner::Hand(played.cards).total(), {}, in_stakes(played.gain)};
  for (const inner::Decision decision : played.decisions)
    hand.decisions.push_back(static_cast<Decision>(decision));
  return hand;
}

Round public_round(const inner::Round& played, bool sacrifice, inner::Money running_total) {
  Round round{.first_card = played.start + 1,
              .dealer_cards = deck_text(played.dealer_cards),
              .dealer = inner::Hand(played.dealer_cards).total(),
              .gain = in_stakes(played.gain),
              .running_total = in_stakes(running_total),
              .sacrifice = sacrifice,
              .voided = played.voided};
  for (const inner::PlayedHand& hand : played.hands) round.hands.push_back(public_hand(hand));
  return round;
}

}  // namespace

FirstRound solve(std::string_view deck) { return solve_with(deck, {}); }

FirstRound solve_with(std::string_view deck, const Options& rules) {
  const inner::Explanation found = with_public_errors(
      [&] { return api::explain_first_round(request(deck, rules, api::first_round_options())); });
  FirstRound round{found.win};
  for (const inner::Play& play : found.plays) {
    round.plays.push_back({play.draws, deck_text(play.player_cards), deck_text(play.dealer_cards),
                           play.player, play.dealer, play.win});
  }
  return round;
}

std::string to_string(Decision decision) { return std::string(name(static_cast<inner::Decision>(decision))); }

Shoe shoe_with(std::string_view deck, const Options& rules) {
  const inner::Shoe found = with_public_errors(
      [&] { return api::solve_shoe(request(deck, rules, api::blackjack_rule_options())); });
  Shoe result{in_stakes(found.profit)};
  inner::Money total = 0;
  for (const inner::Choice& choice : found.choices) {
    const inner::Round round = found.round(choice);
    total += round.gain;
    result.rounds.push_back(public_round(round, choice.sacrifice, total));
  }
  return result;
}

std::string shuffled(int decks, std::uint64_t seed) {
  return with_public_errors([&] {
    return deck_text(
        api::read_deck(arguments_of({{api::kDecks.name, decks}, {api::kShuffleSeed.name, seed}})));
  });
}

double odds(int decks) {
  return with_public_errors([&] { return api::odds(arguments_of({{api::kDecks.name, decks}})).no_win; });
}

}  // namespace faceup::blackjack
