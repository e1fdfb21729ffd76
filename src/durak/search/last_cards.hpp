#pragma once

#include "durak/search/node.hpp"

// The quick prover's commonest questions, in closed form: its winner holds two cards, and the stock is gone.
// The opponent holds `theirs`: at least three, so he cannot get out first.
namespace faceup::core::durak::search {

constexpr bool down_to_last_cards(Cards hand, Cards theirs) { return count(hand) == 2 && count(theirs) >= 3; }

// Whether the winner gets out by leading `lead` and keeping `last`. One card is too few to be transferred to.
// After a take he leads that too. After a cover he throws it, or else it has to cover whatever is led to him.
constexpr bool last_lead_wins(Cards lead, Cards last, Cards theirs, const Setting& setting) {
  const Cards dangers = theirs & ~setting.covered_by_card(last);
  const Cards covers = theirs & setting.covers_of(lead) & ~(setting.rules.limit > 1 ? whole_ranks(last) : 0);
  return covers == 0 || dangers == 0 || (dangers == covers && !several(covers));
}

// The two cards are of different ranks.
constexpr bool last_leads_win(Cards hand, Cards theirs, const Setting& setting) {
  const Cards low = lowest(hand), high = hand ^ low;
  return last_lead_wins(low, high, theirs, setting) || last_lead_wins(high, low, theirs, setting);
}

// The attacks after which the winner gets out by covering with `cover` and keeping `last`: it covers any
// throw, and if none comes he leads it. `threats` are the cards that the table already allows to be thrown.
constexpr Cards last_cover_answers(Cards cover, Cards last, Cards theirs, Cards threats,
                                   const Setting& setting) {
  const Cards dangers = theirs & ~setting.covered_by_card(last);
  const Cards allowed = dangers & (threats | whole_ranks(cover));
  // The attack must be the only danger of its rank, or have none; and no other danger may be allowed.
  const Cards safe = ~whole_ranks(dangers) | (dangers & ~ranks_held(2, dangers));
  return setting.covered_by_card(cover) & safe & (allowed == 0 ? kPack : several(allowed) ? 0 : allowed);
}

constexpr Cards last_covers_answer(Cards hand, Cards theirs, Cards threats, const Setting& setting) {
  const Cards low = lowest(hand), high = hand ^ low;
  return last_cover_answers(low, high, theirs, threats, setting) |
         last_cover_answers(high, low, theirs, threats, setting);
}

}  // namespace faceup::core::durak::search
