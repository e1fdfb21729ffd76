#include <array>

#include "api/blackjack/rules.hpp"
#include "api/durak/parts.hpp"
#include "api/operation.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/rules/game_rules.hpp"

namespace faceup::core::api {
namespace {

Json rule_set_json(const durak::GameRules& set) {
  Json json = Json::object().add("name", set.name());
  for (const durak::Rule& rule : durak::all_rules()) {
    if (rule.scope == durak::Rule::Scope::kSet) json.add(rule.field, rule.text(set));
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
