#include "durak/learning/observation.hpp"

#include <algorithm>

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {

// The parts are written in the order of kObservationParts.
void observe(const View& view, std::span<float, kObservationSize> numbers) {
  std::fill(numbers.begin(), numbers.end(), 0.0F);
  float* next = numbers.data();
  const auto add_cards = [&next](CardSet cards) {
    for (const Card card : cards) next[card.index()] = 1;
    next += kCardCount;
  };
  const auto add_seats = [&](const auto& number_for) {
    for (Seat seat = 0; seat < view.seats(); ++seat) next[seat] = static_cast<float>(number_for(seat));
    next += kMostPlayers;
  };
  const auto of_pack = [](int count) { return static_cast<float>(count) / kCardCount; };

  const Table& table = view.table;
  const CardSet covers = table.cards() - table.open() - table.covered();
  const CardSet face_up = view.stock[0] ? CardSet{*view.stock[0]} : CardSet{};
  for (const CardSet cards : {view.hand, table.open(), table.covered(), covers, view.gone, view.unseen(),
                              trumps_of(view.trump), face_up})
    add_cards(cards);
  for (const SeenHand& seen : view.seen) add_cards(seen.shown);

  add_seats([&](Seat seat) { return of_pack(view.seen[seat].size); });
  add_seats([&](Seat seat) { return !view.out[seat]; });
  add_seats([&](Seat seat) { return view.passed[seat]; });
  for (const Seat marked : {view.attacker, view.defender, view.mover})
    add_seats([marked](Seat seat) { return seat == marked; });

  const Rules rules = view.rules_in_force();
  *next++ = of_pack(view.stock_size);
  *next++ = of_pack(attack_room(table, view.seen[view.defender].size, rules));
  for (const bool holds : {view.taking, rules.transfers, view.first_round}) *next++ = holds ? 1 : 0;
}

}  // namespace faceup::core::durak
