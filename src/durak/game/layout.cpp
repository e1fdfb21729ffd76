#include "durak/game/layout.hpp"

namespace faceup::core::durak {

Layout::Layout(const Position& start, const GameRules& rules, CardSet shown, CardSet forgotten)
    : rules_(rules),
      seated_(start, rules),
      shown_(shown | start.table.cards() | (rules.cards() - start.cards() - forgotten)) {
  if (!start.stock.empty()) shown_.insert(start.stock.last());
}

Layout::Layout(const View& view, const Position& position, CardSet forgotten)
    : Layout(position, view.rules, view.exposed | view.other_known | view.stock_known(), forgotten) {
  evidence(view.role) = view.own_evidence;
  evidence(other(view.role)) = view.other_evidence;
}

std::optional<Winner> Layout::outcome() const {
  const std::optional<Winner> winner = durak::outcome(position(), rules_);
  return winner ? std::optional(seated_.renamed(*winner)) : std::nullopt;
}

View Layout::view(Role player) const {
  const Position& now = position();
  const Role role = seated_.renamed(player);
  View view{.rules = rules_,
            .trump = now.trump,
            .role = role,
            .hand = now.hand(role),
            .exposed = now.hand(role) & shown_,
            .other_size = now.hand(other(role)).size(),
            .other_known = now.hand(other(role)) & shown_,
            .table = now.table,
            .taking = now.taking,
            .stock_size = now.stock.size(),
            .gone = shown_ - now.cards(),
            .own_evidence = evidence(player),
            .other_evidence = evidence(other(player))};
  int known = (now.stock.cards() & shown_).size();
  for (int place = 0; known > 0; ++place) {
    const Card card = now.stock[now.stock.size() - 1 - place];
    if (!shown_.contains(card)) continue;
    view.stock[place] = card;
    --known;
  }
  return view;
}

void Layout::play(const Move& move) {
  evidence(seated_.player_of(move.verb)).note(position(), rules_in_force(), move);
  shown_ |= move.cards;
  const CardSet stock = position().stock.cards();
  seated_.play(move);
  if (move.verb != Verb::kDone) return;
  for (const Role role : {Role::kAttacker, Role::kDefender}) {
    evidence(seated_.renamed(role)).note_draw((position().hand(role) & stock).size());
  }
}

void Layout::exchange(Card first, Card second) {
  const auto exchanged = [first, second](Card card) {
    if (card == first) return second;
    return card == second ? first : card;
  };
  const Position& now = position();
  Position next{now.trump, {}, {}, now.table, now.taking};
  for (const Card card : now.attacker) next.attacker.insert(exchanged(card));
  for (const Card card : now.defender) next.defender.insert(exchanged(card));
  for (int depth = now.stock.size(); depth-- > 0;) next.stock.put_on_top(exchanged(now.stock[depth]));
  seated_.rearrange(next);
}

}  // namespace faceup::core::durak
