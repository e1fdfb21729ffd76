#include <array>

#include "api/blackjack/rules.hpp"
#include "api/durak/parts.hpp"
#include "api/durak/rules.hpp"
#include "api/operation.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/rules/card_sets.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

Json rule_set_json(const durak::GameRules& set) {
  Json json = Json::object().add("name", set.name());
  for (const durak::Rule& rule : durak::all_rules()) {
    if (rule.get(set)) json.add(rule.option, rule.text(set));
  }
  return json;
}

Json rule_row_json(const durak::Rule& rule) {
  Json offered = Json::array();
  for (std::string_view rest = rule.offered; !rest.empty();) offered.push(take_until(rest, '|'));
  return Json::object()
      .add("option", rule.option)
      .add("whole_game", rule.of_whole_games())
      .add("is_switch", rule.is_switch())
      .add("offered", offered);
}

// By trump and by card, the cards that cover it.
Json covers_json() {
  Json json = Json::object();
  for (int suit = 0; suit <= kSuitCount; ++suit) {
    const durak::Trump trump = suit < kSuitCount ? durak::Trump(static_cast<Suit>(suit)) : std::nullopt;
    Json cards = Json::object();
    for (const Card card : durak::cards_of_pack(kCardCount))
      cards.add(card_text(card), cards_text(durak::covers_of(card, durak::trumps_of(trump))));
    json.add(durak::to_text(trump), cards);
  }
  return json;
}

Json pack_json(int size) {
  return Json::object().add("size", size).add("cards", cards_json(durak::cards_of_pack(size)));
}

Json flag_json(const HouseRule& rule) { return spelled(rule.option.name, Spelling::kCommandLine).substr(2); }

Answer answer_catalogue(const Arguments& /*arguments*/, Context& /*context*/) {
  constexpr std::array kSets{durak::kClassicSet, durak::kTransferSet, durak::kContestSet};
  constexpr std::array kPackSizes{durak::kSmallestPack, durak::kUsualPack, kCardCount};
  return {Json::object()
              .add("rule_sets", Json::array(kSets, rule_set_json))
              .add("dealt", rule_options_json(durak::dealing_rules_of({})))
              .add("rules", Json::array(durak::all_rules(), rule_row_json))
              .add("covers", covers_json())
              .add("packs", Json::array(kPackSizes, pack_json))
              .add("house_rules", Json::array(kHouseRules, flag_json))};
}

}  // namespace

Operation board_catalogue() {
  return {.name = "board.catalogue",
          .summary = "List the packs and rules that can be chosen",
          .run = answer_catalogue};
}

}  // namespace faceup::core::api
