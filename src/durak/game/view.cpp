#include "durak/game/view.hpp"

namespace faceup::core::durak {

CardSet View::stock_known() const {
  CardSet cards;
  for (int place = 0; place < stock_size; ++place) {
    if (stock[place]) cards.insert(*stock[place]);
  }
  return cards;
}

bool View::knows_all() const {
  const int in_hand = hidden_in_hand(), in_stock = hidden_in_stock();
  if (in_hand + in_stock == 0) return true;
  return forgotten() == 0 && (in_stock == 0 || in_hand + in_stock == 1);
}

Position View::position_with(const std::vector<Card>& cards) const {
  auto next = cards.begin();
  CardSet other_hand = other_known;
  for (int left = hidden_in_hand(); left > 0; --left) other_hand.insert(*next++);
  const bool attacks = role == Role::kAttacker;
  Position position{trump, attacks ? hand : other_hand, attacks ? other_hand : hand, table, taking};
  for (int place = 0; place < stock_size; ++place) {
    position.stock.put_on_top(stock[place] ? *stock[place] : *next++);
  }
  return position;
}

Position View::some_position() const {
  std::vector<Card> cards;
  for (const Card card : unseen()) cards.push_back(card);
  return position_with(cards);
}

std::vector<Move> legal_moves(const View& view) {
  return legal_moves(view.some_position(), view.rules_in_force());
}

}  // namespace faceup::core::durak
