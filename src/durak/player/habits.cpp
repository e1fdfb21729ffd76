#include "durak/player/habits.hpp"

#include <algorithm>
#include <tuple>

#include "durak/game/state.hpp"
#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
Move cheapest_of(const std::vector<Move>& moves, CardSet trumps, bool throws_trumps) {
  const auto price = [&](const Move& move) {
    if (move.cards.empty()) return std::tuple(2, 0, 0);
    const bool trump = !(move.cards & trumps).empty();
    const bool kept_back = trump && move.verb == Verb::kThrow && !throws_trumps;
    return std::tuple(kept_back ? 3 : int{trump}, move.cards.lowest().rank(), move.cards.size());
  };
  return *std::min_element(moves.begin(), moves.end(),
                           [&](const Move& a, const Move& b) { return price(a) < price(b); });
}

namespace {

int room_in(const View& view) {
  return attack_room(view.table, view.seen[view.defender].size, view.rules_in_force());
}

}  // namespace

Move cheapest_move(const View& view) {
  return cheapest_of(legal_moves(view), trumps_of(view.trump), view.stock_size == 0);
}

Move habitual_move(const View& view) {
  const CardSet trumps = trumps_of(view.trump);
  std::vector<Move> moves = legal_moves(view);
  if (view.defender == 0) {
    // He shows no cover in a defence that must fail. Else the lowest open card comes first.
    const bool holds = trumps_for_covers(view.table.open(), view.hand, trumps).has_value();
    const CardSet open_trumps = view.table.open() & trumps;
    const Card first = (open_trumps.empty() ? view.table.open() : open_trumps).lowest();
    std::erase_if(moves, [&](const Move& move) {
      return move.verb == Verb::kCover && (!holds || move.target != first);
    });
  }
  return with_its_pair(view,
                       cheapest_of(moves, trumps, view.stock_size == 0 && trumps.contains_all(view.hand)));
}

Move with_its_pair(const View& view, const Move& move) {
  if (move.verb != Verb::kLead) return move;
  Move whole = move;
  for (const Card card : (view.hand & move.cards.whole_ranks()) - trumps_of(view.trump)) {
    if (whole.cards.size() < room_in(view)) whole.cards.insert(card);
  }
  return whole;
}

Move first_step(const View& view, const Move& move) {
  return move.verb == Verb::kLead && !view.rules.transfers ? Move{Verb::kLead, {move.cards.lowest()}} : move;
}

std::optional<Move> finishing_move(const View& view) {
  if (view.stock_size > 0 || view.hand.empty()) return std::nullopt;
  const bool all_go_in = view.taking && view.hand.size() <= room_in(view) &&
                         view.table.cards().whole_ranks().contains_all(view.hand);
  for (const Move& move : legal_moves(view)) {
    const bool leaves_open = move.verb == Verb::kCover && view.table.open().size() > 1;
    if ((move.cards == view.hand && !leaves_open) || (all_go_in && move.verb == Verb::kThrow)) return move;
  }
  return std::nullopt;
}

}  // namespace faceup::core::durak
