#include "fit/deals.hpp"

#include <algorithm>
#include <vector>

#include "durak/rules/moves.hpp"

namespace faceup::fit {
namespace {

namespace durak = core::durak;
using core::Card, core::Random, core::Suit;

constexpr int kMostMoves = 500;  // simple players can transfer to and fro for ever

durak::Rules with_house_rules(durak::Rules rules, Random& random) {
  if (chance(random, 10)) rules.limit = between(random, 1, 5);
  if (chance(random, 10)) rules.both_out = durak::BothOut::kAttacker;
  return rules;
}

durak::Position whole_deal(Random& random, int pack_size, int hand) {
  std::vector<Card> pack;
  for (int i = 1; i <= pack_size; ++i) pack.push_back(Card::from_index(core::kCardCount - i));
  random.shuffle(pack);
  durak::Position deal;
  if (chance(random, 98)) deal.trump = pack.front().suit();
  for (const Card card : pack) deal.stock.put_on_top(card);
  for (int i = 0; i < 2 * hand; ++i) (i < hand ? deal.attacker : deal.defender).insert(deal.stock.draw());
  return deal;
}

// The cheapest card, give or take a little. Trumps are not thrown, and nobody takes of his own will.
durak::Move simple_move(const durak::Position& position, const durak::Rules& rules, Random& random) {
  durak::Move best;
  int least = INT32_MAX;
  for (const durak::Move& move : legal_moves(position, rules)) {
    int cost = move.verb == durak::Verb::kTake ? 40 : 17;
    if (!move.cards.empty()) {
      const Card card = move.cards.lowest();
      cost = card.rank() + (card.suit() == position.trump ? core::kRankCount : 0);
    }
    cost += between(random, 0, 2);
    if (cost < least) best = move;
    least = std::min(least, cost);
  }
  return best;
}

}  // namespace

Deal open_deal(Random& random) {
  Deal deal{durak::kContestRules, {}};
  if (!chance(random, 40))
    deal.rules = with_house_rules(chance(random, 55) ? durak::kClassicRules : durak::kTransferRules, random);

  const int cards = chance(random, 30) ? between(random, 10, 17) : between(random, 16, 29);
  const int attacker_cards =
      chance(random, 65) ? (cards + between(random, -1, 2)) / 2 : between(random, 3, cards - 3);
  // By the end of a real game the low plain cards are mostly gone.
  const int lowest_rank = chance(random, 5) ? 2 : 6;
  const int lowest_plain = chance(random, cards < 20 ? 35 : 5) ? between(random, 7, 11) : lowest_rank;
  std::vector<Card> pack, spare;
  for (int index = 0; index < core::kCardCount; ++index) {
    const Card card = Card::from_index(index);
    if (card.rank() < lowest_rank) continue;
    const bool kept = card.suit() == Suit::kHearts || card.rank() >= lowest_plain || chance(random, 20);
    (kept ? pack : spare).push_back(card);
  }
  random.shuffle(pack);
  pack.insert(pack.end(), spare.rbegin(), spare.rend());
  durak::Position& position = deal.position;
  if (chance(random, 96)) position.trump = Suit::kHearts;
  for (int i = 0; i < cards; ++i)
    (i < attacker_cards ? position.attacker : position.defender).insert(pack[i]);
  return deal;
}

Deal deal_with_stock(Random& random) {
  durak::Rules rules = durak::kClassicRules;
  if (chance(random, 25)) rules = chance(random, 60) ? durak::kTransferRules : durak::kContestRules;
  if (chance(random, 30)) rules = with_house_rules(rules, random);
  if (chance(random, 5)) rules.hand = between(random, 2, 7);
  const int pack = chance(random, 40) ? 24 : (chance(random, 5) ? core::kCardCount : 36);
  const int left = between(random, pack == 24 ? 6 : 2, pack == 24 ? 13 : 10);
  for (;;) {
    durak::Position position = whole_deal(random, pack, rules.hand);
    for (int moves = 0; moves < kMostMoves && position.stock.size() > left; ++moves)
      position = play(position, rules, simple_move(position, rules, random));
    if (!position.stock.empty() && position.stock.size() <= left) return {rules, position};
  }
}

}  // namespace faceup::fit
