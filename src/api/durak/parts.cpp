#include "api/durak/parts.hpp"

#include <array>
#include <cmath>

#include "api/durak/rules.hpp"
#include "durak/notation/print.hpp"

namespace faceup::core::api {
namespace {

using durak::Move, durak::Position, durak::Role, durak::SeatedPosition;

constexpr std::array kRoles{Role::kAttacker, Role::kDefender};

Json table_json(const durak::Table& table) {
  return Json::array(table.covered() | table.open(), [&table](Card card) {
    const Json cover = table.covered().contains(card) ? Json(card_text(table.cover_of(card))) : Json();
    return Json::object().add("card", card_text(card)).add("cover", cover);
  });
}

// Those of `cards` that are in the stock, from the top.
Json stock_json(const durak::Stock& stock, CardSet cards, CardSet hidden) {
  Json json = Json::array();
  for (int depth = 0; depth < stock.size(); ++depth) {
    const Card card = stock[depth];
    if (cards.contains(card)) json.push(hidden.contains(card) ? "?" : card_text(card));
  }
  return json;
}

Json hand_json(CardSet hand, CardSet hidden) {
  Json json = cards_json(hand - hidden);
  for (int count = (hand & hidden).size(); count > 0; --count) json.push("?");
  return json;
}

}  // namespace

Json heading_json(const Position& position, const durak::GameRules& rules, CardSet hidden, CardSet gone) {
  Json json = Json::object();
  json.add("position", masked_text(position, hidden, gone));
  add_rules(json, rules, [&](const durak::Rule& rule) {
    if (rule.scope == durak::Rule::Scope::kStock) return !position.stock.empty();
    return rule.scope == durak::Rule::Scope::kSet || (rule.changed(rules) && rule.field != "pack");
  });
  return json;
}

double rounded(double share) {
  constexpr double kSteps = 1000;
  return std::round(share * kSteps) / kSteps + 0.0;  // never -0
}

Json cards_json(CardSet cards) {
  return Json::array(cards, [](Card card) { return card_text(card); });
}

Json moves_json(const std::vector<Move>& moves) {
  return Json::array(moves, [](const Move& move) { return to_text(move); });
}

Json move_json(std::span<const Move> steps, Role by) {
  const durak::Verb verb = steps.front().verb;
  Json cards = Json::array(), targets = Json::array();
  for (const Move& step : steps) {
    for (const Card card : step.cards) cards.push(card_text(card));
    if (verb == durak::Verb::kCover) targets.push(card_text(step.target));
  }
  return Json::object()
      .add("text", to_text(steps))
      .add("by", word_for(by))
      .add("verb", word_for(verb))
      .add("cards", cards)
      .add("targets", targets);
}

std::optional<Json> drawn_json(const SeatedPosition& before, const Move& move, CardSet hidden) {
  const durak::Stock& stock = before.position().stock;
  const SeatedPosition after = before.after(move);
  if (after.position().stock.size() == stock.size()) return std::nullopt;
  Json json = Json::object();
  for (const Role role : kRoles) {
    json.add(word_for(role), stock_json(stock, after.position().hand(after.renamed(role)), hidden));
  }
  return json;
}

Json legal_json(const std::vector<Move>& moves, Role by) {
  return Json::array(moves, [by](const Move& move) { return move_json(move, by); });
}

Json state_json(const SeatedPosition& game, const durak::GameRules& rules) {
  const Role mover = game.mover();
  return state_json(game, position_line(game.position(), rules),
                    {mover, legal_json(legal_moves(game.position(), game.rules()), mover)}, {});
}

Json state_json(const SeatedPosition& game, const std::string& text, const Choices& choices, CardSet hidden) {
  const Position& position = game.position();
  const std::optional<durak::Winner> winner = game.result();
  Json hands = Json::object();
  for (const Role role : kRoles)
    hands.add(word_for(role), hand_json(position.hand(game.renamed(role)), hidden));
  return Json::object()
      .add("position", text)
      .add("trump", position.trump ? Json(suit_text(*position.trump)) : Json())
      .add("hands", hands)
      .add("table", table_json(position.table))
      .add("taking", position.taking)
      .add("stock", stock_json(position.stock, position.stock.cards(), hidden))
      .add("attacking", word_for(game.renamed(Role::kAttacker)))
      .add("to_move", word_for(choices.player))
      .add("outcome", winner ? Json(word_for(*winner)) : Json())
      .add("legal", choices.legal);
}

}  // namespace faceup::core::api
