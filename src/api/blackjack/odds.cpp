#include "api/blackjack/odds.hpp"

#include "api/blackjack/deck.hpp"
#include "blackjack/odds.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kPacks = kDecks.with_help(msg::help_odds_decks);

Answer answer_odds(const Arguments& arguments, Context& /*context*/) { return {odds_json(odds(arguments))}; }

}  // namespace

Odds odds(const Arguments& arguments) {
  const auto packs = static_cast<int>(arguments.whole_number(kPacks).value_or(1));
  return {packs, blackjack::no_win_chance(packs)};
}

Json odds_json(const Odds& odds) {
  return Json::object().add("decks", odds.packs).add("no_win", odds.no_win);
}

Operation blackjack_odds() {
  return {.name = "blackjack.odds",
          .summary = msg::summary_blackjack_odds,
          .options = {kPacks},
          .run = answer_odds};
}

}  // namespace faceup::core::api
