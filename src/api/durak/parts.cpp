#include "api/durak/parts.hpp"

#include <cmath>
#include <span>

#include "api/durak/rules.hpp"
#include "durak/notation/record.hpp"
#include "durak/notation/seat_names.hpp"

namespace faceup::core::api {
namespace {

using durak::Move, durak::Position, durak::GameState, durak::Seat, durak::Names;

Json table_json(const durak::Table& table, CardSet hidden) {
  return Json::array(table.covered() | table.open(), [&](Card card) {
    const Json cover = table.covered().contains(card) ? card_json(table.cover_of(card), hidden) : Json();
    return Json::object().add("card", card_json(card, hidden)).add("cover", cover);
  });
}

// Those of `cards` that are in the stock, from the top.
Json stock_json(const durak::Stock& stock, CardSet cards, CardSet hidden) {
  Json json = Json::array();
  for (int depth = 0; depth < stock.size(); ++depth) {
    const Card card = stock[depth];
    if (cards.contains(card)) json.push(card_json(card, hidden));
  }
  return json;
}

}  // namespace

Json heading_json(const Position& position, const durak::GameRules& rules) {
  return heading_json(to_text(position), rules, !position.stock.empty());
}

// A review has other things to say under "pack" and "players".
Json heading_json(const std::string& position, const durak::GameRules& rules, bool has_stock) {
  Json json = Json::object().add("position", position);
  add_rules(json, rules, [&](const durak::Rule& rule) {
    if (rule.scope == durak::Rule::Scope::kStock) return has_stock;
    return rule.scope == durak::Rule::Scope::kSet ||
           (rule.changed(rules) && rule.field != "pack" && rule.field != "players");
  });
  return json;
}

double rounded(double share) {
  constexpr double kSteps = 1000;
  return std::round(share * kSteps) / kSteps + 0.0;  // never -0
}

Json card_json(Card card, CardSet hidden) { return hidden.contains(card) ? "?" : card_text(card); }

Json cards_json(CardSet cards, CardSet hidden) {
  Json json = Json::array(cards - hidden, [](Card card) { return card_text(card); });
  for (int count = (cards & hidden).size(); count > 0; --count) json.push("?");
  return json;
}

Json scores_json(const std::optional<durak::Scores>& scores, int seats) {
  if (!scores) return {};
  return Json::array(std::span(*scores).first(seats), [](double score) { return score; });
}

Json moves_json(const std::vector<Move>& moves) {
  return Json::array(moves, [](const Move& move) { return to_text(move); });
}

Json move_json(const durak::Entry& entry, std::string_view by) {
  Json cards = cards_json(entry.drawn, entry.guessed), targets = Json::array();
  for (const Move& step : entry.steps) {
    for (const Card card : step.cards) cards.push(card_json(card, entry.guessed));
    if (step.verb == durak::Verb::kCover) targets.push(card_json(step.target, entry.guessed));
  }
  if (!entry.is_move() && entry.drawn.empty()) cards.push("?");
  return Json::object()
      .add("text", to_text(entry))
      .add("by", by)
      .add("verb", entry.is_move() ? word_for(entry.steps.front().verb) : "draw")
      .add("cards", cards)
      .add("targets", targets);
}

std::optional<Json> drawn_json(const GameState& before, const GameState& after, CardSet hidden,
                               const Names& names) {
  const durak::Stock& stock = before.stock;
  if (after.stock.size() == stock.size()) return std::nullopt;
  Json json = Json::object();
  for (Seat seat = 0; seat < after.seats(); ++seat) {
    if (!before.out.at(seat))
      json.add_named(names.word(seat), stock_json(stock, after.hands.at(seat), hidden));
  }
  return json;
}

Json legal_json(const std::vector<Move>& moves, std::string_view by) {
  return Json::array(moves, [by](const Move& move) { return move_json(move, by); });
}

Json state_json(const GameState& game) {
  return state_json(game, position_line(game.position(), game.rules),
                    {game.mover, legal_json(game.legal_moves(), Names().word(game.mover))}, {}, {});
}

Json state_json(const GameState& game, const std::string& text, const Choices& choices, CardSet hidden,
                const Names& names) {
  Json hands = Json::object();
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (!game.out.at(seat)) hands.add_named(names.word(seat), cards_json(game.hands.at(seat), hidden));
  }
  Json json = Json::object();
  json.add("position", text)
      .add("trump", game.trump ? Json(suit_text(*game.trump)) : Json())
      .add("hands", hands)
      .add("table", table_json(game.table, hidden))
      .add("taking", game.taking)
      .add("stock", stock_json(game.stock, game.stock.cards(), hidden))
      .add("attacking", names.word(game.attacker))
      .add("to_move", names.word(choices.player));
  if (game.at_table()) {
    json.add("defending", names.word(game.defender));
  } else {
    json.add("outcome", game.scores() ? Json(word_for(durak::first_winner(game.scores()))) : Json());
  }
  return json.add("legal", choices.legal);
}

}  // namespace faceup::core::api
