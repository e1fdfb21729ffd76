// What the players of a GameState know, and what it does not know itself.
#include "durak/game/state.hpp"
#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
namespace {

// Each card that the view does not know is the `next` one.
template <class Iterator>
void lay_out(GameState& state, const View& view, Iterator next) {
  const auto take = [&next] {
    const Card card = *next;
    ++next;
    return card;
  };
  state.dealt_trumps = view.dealt_trumps;
  state.shown = view.table.cards() | view.stock_known | view.gone;
  for (Seat seat = 0; seat < view.seats(); ++seat) {
    const SeenHand& seen = view.seen[seat];
    state.hands[seat] = seat == 0 ? view.hand : seen.shown;
    while (state.hands[seat].size() < seen.size) state.hands[seat].insert(take());
    state.shown |= seen.shown;
    state.evidence[seat] = seen.evidence;
  }
  for (int place = 0; place < view.stock_size; ++place) {
    const std::optional<Card> known = view.stock[place];
    state.stock.put_on_top(known ? *known : take());
  }
}

}  // namespace

GameState::GameState(const Position& position, const GameRules& game_rules)
    : Scene{game_rules, position.trump, position.table, position.taking},
      hands{position.attacker, position.defender},
      stock(position.stock),
      shown(table.cards() | (rules.cards() - cards())) {
  mover = first_asked();
  for (Seat seat = 2; seat < seats(); ++seat) out[seat] = true;
  if (!stock.empty()) shown.insert(stock.last());
  if (may_be_first_round()) begin();
}

GameState::GameState(const View& view) : Scene(static_cast<const Scene&>(view)), hidden(view.unseen()) {
  lay_out(*this, view, hidden.begin());
  keep_trump_last();
}

GameState::GameState(const View& view, std::span<const Card> cards) : Scene(static_cast<const Scene&>(view)) {
  lay_out(*this, view, cards.begin());
  shown |= rules.cards() - this->cards();
  if (!stock.empty()) shown.insert(stock.last());
}

View GameState::view(Seat seat) const {
  View view{scene_from(seat), hands[seat]};
  for (Seat each = 0; each < seats(); ++each) {
    view.seen[counted_from(seat, each)] = {hands[each].size(), hands[each] & shown, evidence[each]};
  }
  view.stock_size = stock.size();
  view.gone = shown - cards();
  int known = (stock.cards() & shown).size();
  for (int place = 0; known > 0; ++place) {
    const Card card = stock[stock.size() - 1 - place];
    if (!shown.contains(card)) continue;
    view.know_in_stock(place, card);
    --known;
  }
  if (view.forgot_face_up() && view.possible_face_ups().size() == 1) view.know_in_stock(0, stock.last());
  if (dealt_trumps) {
    const CardSet played = evidence[seat].dealt_trumps() | evidence[seat].later_trumps();
    view.dealt_trumps = *dealt_trumps & ((hands[seat] - shown) | played);
  }
  return view;
}

bool GameState::place(Card card, Seat seat) {
  if (!hands[seat].contains(card)) {
    const CardSet stand_ins = hands[seat] & hidden;
    if (!hidden.contains(card) || stand_ins.empty()) return false;
    const bool only_for_last =
        !stock.empty() && stock.last() == card && (hidden & trumps_of(trump)) == CardSet{card};
    if (only_for_last) return false;
    exchange(card, stand_ins.lowest());
  }
  hidden.erase(card);
  keep_trump_last();
  return true;
}

void GameState::keep_trump_last() {
  if (stock.empty() || !hidden.contains(stock.last())) return;
  const CardSet trumps = hidden & trumps_of(trump);
  if (!trumps.empty() && !trumps.contains(stock.last())) exchange(stock.last(), trumps.lowest());
}

void GameState::exchange(Card first, Card second) {
  rearrange(std::array{first, second}, std::array{second, first});
}

void GameState::rearrange(std::span<const Card> from, std::span<const Card> to) {
  std::array<Card, kCardCount> successors;
  CardSet moved;
  for (std::size_t index = 0; index < from.size(); ++index) {
    successors[from[index].index()] = to[index];
    moved.insert(from[index]);
  }
  for (CardSet& hand : hands) {
    const CardSet leaving = hand & moved;
    hand -= leaving;
    for (const Card card : leaving) hand.insert(successors[card.index()]);
  }
  Stock changed;
  for (int depth = stock.size(); depth-- > 0;) {
    const Card card = stock[depth];
    changed.put_on_top(moved.contains(card) ? successors[card.index()] : card);
  }
  stock = changed;
}

}  // namespace faceup::core::durak
