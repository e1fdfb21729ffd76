#include "api/games/seats_json.hpp"

#include <algorithm>
#include <array>

#include "api/durak/parts.hpp"
#include "durak/notation/print.hpp"

namespace faceup::core::api {
namespace {

// In the order played. Those that lay there before the history began come first.
Json played_pairs_json(const durak::Table& table, const std::vector<durak::Turn>& history) {
  std::array<std::size_t, kCardCount> played_at{};
  for (std::size_t index = 0; index < history.size(); ++index) {
    for (const Card card : history[index].move.cards) played_at.at(card.index()) = index + 1;
  }
  std::vector<Card> attacks;
  for (const Card card : table.open() | table.covered()) attacks.push_back(card);
  std::stable_sort(attacks.begin(), attacks.end(),
                   [&](Card a, Card b) { return played_at.at(a.index()) < played_at.at(b.index()); });
  return Json::array(attacks, [&table](Card card) {
    const Json cover = table.covered().contains(card) ? Json(card_text(table.cover_of(card))) : Json();
    return Json::array().push(card_text(card)).push(cover);
  });
}

}  // namespace

void add_seats(Json& json, const durak::View& view, durak::Seat own) {
  Json seats = Json::array();
  for (durak::Seat seat = 0; seat < view.seats(); ++seat) {
    const durak::Seat place = view.counted_from(own, seat);
    const durak::SeenHand& seen = view.seen.at(place);
    seats.push(Json::object()
                   .add("cards", seen.size)
                   .add("known", cards_json(seen.shown))
                   .add("out", view.out.at(place)));
  }
  json.add("seats", seats)
      .add("attacker", (own + view.attacker) % view.seats())
      .add("defender", (own + view.defender) % view.seats());
}

void add_round(Json& json, const durak::View& view, const std::vector<durak::Turn>& history) {
  const auto turn_json = [](const durak::Turn& turn) {
    return Json::object().add("seat", turn.seat).add("move", to_text(turn.move));
  };
  json.add("stock", view.stock_size)
      .add("table", played_pairs_json(view.table, history))
      .add("taking", view.taking)
      .add("discards", cards_json(view.gone))
      .add("history", Json::array(history, turn_json));
}

}  // namespace faceup::core::api
