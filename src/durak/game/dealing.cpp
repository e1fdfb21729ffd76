#include "durak/game/dealing.hpp"

#include <utility>
#include <vector>

#include "cards/random.hpp"

namespace faceup::core::durak {

void deal_hands(Position& position, const Rules& rules) {
  for (CardSet* hand : {&position.attacker, &position.defender}) {
    while (hand->size() < rules.hand) hand->insert(position.stock.draw());
  }
}

Opening deal_game(CardSet pack, const Rules& rules, std::uint64_t seed) {
  std::vector<Card> cards;
  for (const Card card : pack) cards.push_back(card);
  Random(seed).shuffle(cards);

  const Suit trump = cards.front().suit();
  Position start{trump};
  for (const Card card : cards) start.stock.put_on_top(card);
  deal_hands(start, rules);
  const CardSet trumps = (start.attacker | start.defender) & CardSet::of_suit(trump);
  const bool second_hand_leads = !trumps.empty() && start.defender.contains(trumps.lowest());
  if (second_hand_leads) std::swap(start.attacker, start.defender);
  return {start, second_hand_leads};
}

}  // namespace faceup::core::durak
