#include "durak/game/view.hpp"

namespace faceup::core::durak {

int View::cards_in_play() const {
  int count = table.cards().size() + stock_size;
  for (Seat seat = 0; seat < seats(); ++seat) count += seen[seat].size;
  return count;
}

CardSet View::unseen() const {
  CardSet placed = hand | table.cards() | stock_known | gone;
  for (Seat seat = 1; seat < seats(); ++seat) placed |= seen[seat].shown;
  return rules.cards() - placed;
}

CardSet View::surely_held(Seat seat) const {
  const CardSet rest = unseen();
  return rest.size() == seen[seat].hidden() ? seen[seat].shown | rest : seen[seat].shown;
}

CardSet View::possible_face_ups() const { return trump ? unseen() & CardSet::of_suit(*trump) : unseen(); }

int View::hidden_in_hands() const {
  int count = 0;
  for (Seat seat = 1; seat < seats(); ++seat) count += seen[seat].hidden();
  return count;
}

bool View::knows_all() const {
  // The order of a hand makes no difference, and that of the stock does.
  int places = hidden_in_stock();
  for (Seat seat = 1; seat < seats(); ++seat) places += int{seen[seat].hidden() > 0};
  return places == 0 || (places == 1 && forgotten() == 0);
}

}  // namespace faceup::core::durak
