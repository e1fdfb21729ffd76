#include "durak/game/witness.hpp"

#include "durak/game/game.hpp"

#include "durak/game/dealing.hpp"

namespace faceup::core::durak {
namespace {

Position any_deal(const GameRules& rules, Card face_up) {
  Position deal{face_up.suit()};
  deal.stock.put_on_top(face_up);
  for (const Card card : rules.cards() - CardSet{face_up}) deal.stock.put_on_top(card);
  deal_hands(deal, rules);
  return deal;
}

Layout with_stand_ins(const View& view) {
  const Position position = view.some_position();
  return {view, position, view.unseen() - position.cards()};
}

}  // namespace

Witness::Witness(const View& start) : layout_(with_stand_ins(start)), hidden_(start.unseen()) {}

Witness::Witness(const GameRules& rules, Card face_up)
    : layout_(any_deal(rules, face_up), rules), hidden_(rules.cards() - CardSet{face_up}) {}

bool Witness::place(Card card, Role player) {
  if (!hand(player).contains(card)) {
    const CardSet stand_ins = hand(player) & hidden_;
    if (!hidden_.contains(card) || stand_ins.empty()) return false;
    layout_.exchange(card, stand_ins.lowest());
  }
  hidden_.erase(card);
  return true;
}

}  // namespace faceup::core::durak
