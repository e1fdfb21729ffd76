#include "durak/game/dealing.hpp"

#include <vector>

#include "cards/random.hpp"

namespace faceup::core::durak {
namespace {

// `cards` are from the bottom. The last to be dealt is shown, also where it goes into a hand.
GameState dealt_from(const std::vector<Card>& cards, const GameRules& rules) {
  GameState state(Scene{rules, cards.front().suit()});
  state.shown = {cards.front()};
  for (const Card card : cards) state.stock.put_on_top(card);
  for (Seat seat = 0; seat < state.seats(); ++seat) fill(state.hands[seat], state.stock, rules);
  return state;
}

void give_lead(GameState& state, Seat seat) {
  state.attacker = state.mover = seat;
  state.defender = state.after(seat);
  state.begin();
}

}  // namespace

GameState deal_game(const GameRules& rules, std::uint64_t seed) {
  std::vector<Card> cards;
  for (const Card card : rules.cards()) cards.push_back(card);
  Random random(seed);
  random.shuffle(cards);
  GameState state = dealt_from(cards, rules);
  const CardSet trumps = CardSet::of_suit(cards.front().suit()) & (rules.cards() - state.stock.cards());
  if (rules.lead == FirstLead::kAny) {
    give_lead(state, static_cast<Seat>(random.below(static_cast<std::uint64_t>(state.seats()))));
  } else {
    give_lead(state, trumps.empty() ? 0 : state.holder_of(trumps.lowest()).value());
  }
  return state;
}

GameState unseen_deal(const GameRules& rules, Card face_up, Seat leader) {
  std::vector<Card> cards{face_up};
  for (const Card card : rules.cards() - CardSet{face_up}) cards.push_back(card);
  GameState state = dealt_from(cards, rules);
  state.hidden = rules.cards() - state.shown;
  give_lead(state, leader);
  state.dealt_trumps.reset();
  return state;
}

}  // namespace faceup::core::durak
