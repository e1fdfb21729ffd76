#pragma once

#include <algorithm>
#include <cstdint>

#include "durak/search/node.hpp"

namespace faceup::core::durak::search {

// A result for the player to move.
enum class Verdict : std::uint8_t { kOpen, kWin, kLoss };

// Whether the attacker, to lead, gets rid of every card with no discard in between. Each rank but the
// last holds a card that cannot be covered or transferred: the defender must take it, and is thrown
// the rest of its rank. Those ranks go in rising order, the ones without a trump first, so no card that
// was taken covers a later lead. The last rank is led whole, and leaves the attacker out.
inline bool runs_out(Cards attacker, Cards defender, const Setting& setting, bool wins_tie) {
  Cards forcing = ranks(attacker & ~setting.covered_by(defender));
  if (setting.rules.transfers) forcing &= ~ranks(defender);
  if (several(ranks(attacker) & ~forcing)) return false;
  // Each rank must fit on the table; adding 7 - room carries into the fourth bit where it does not.
  const int size = count(defender), room = std::min({size, setting.rules.limit, 4});
  if (((rank_counts(attacker) + kFirstSuit * (7 - room)) & kLastSuit) != 0) return false;
  // After a take the defender holds more than the last rank; without one both may go out.
  return wins_tie || several(ranks(attacker)) || count(attacker) < size;
}

// The same through a stock, by playing it out: the attacker leads, whole, the lowest rank with a card that
// cannot be covered or transferred, the defender must take it, and both draw, until the stock is gone.
inline bool runs_out_drawing(Node node, const Setting& setting) {
  while (node.stock != 0) {
    Cards forcing = node.attacker & ~setting.covered_by(node.defender);
    if (setting.rules.transfers) forcing &= ~whole_ranks(node.defender);
    const Cards plain = forcing & ~whole_ranks(node.attacker & setting.trumps);
    const Cards lead = node.attacker & whole_ranks(lowest(plain != 0 ? plain : forcing));
    if (lead == 0 || count(lead) > std::min(count(node.defender), setting.rules.limit)) return false;
    node.attacker ^= lead;
    node.defender |= lead;
    setting.fill(node.attacker, node.stock);
    setting.fill(node.defender, node.stock);
  }
  return runs_out(node.attacker, node.defender, setting, node.attacker_wins_tie(setting));
}

inline Verdict judge_lead(const Node& node, const Setting& setting) {
  if (node.attacker == 0) {
    // Both hands are empty only after a discard, which has swapped the roles.
    const bool tie_lost = setting.rules.both_out == BothOut::kAttacker || node.prover_attacks;
    return node.defender == 0 && tie_lost ? Verdict::kLoss : Verdict::kWin;
  }
  if (node.defender == 0) return Verdict::kLoss;
  if (node.stock != 0) return runs_out_drawing(node, setting) ? Verdict::kWin : Verdict::kOpen;
  if (runs_out(node.attacker, node.defender, setting, node.attacker_wins_tie(setting))) return Verdict::kWin;
  return Verdict::kOpen;
}

// Decides the nodes that need no search, finished games among them.
inline Verdict judge(const Node& node, const Setting& setting) {
  if (node.stock != 0 && node.phase != Phase::kLead) return Verdict::kOpen;
  switch (node.phase) {
    case Phase::kLead:
      return judge_lead(node, setting);
    case Phase::kTaken:
      if (node.room == count(node.table) &&
          runs_out(node.attacker ^ node.table, node.defender | node.table, setting, false)) {
        return Verdict::kWin;
      }
      break;
    case Phase::kDefend:
      // The attacker is out, and the defender cannot be.
      if (node.attacker == 0 && count(node.defender) > count(node.open)) return Verdict::kLoss;
      break;
    case Phase::kThrow:
      break;
  }
  return Verdict::kOpen;
}

}  // namespace faceup::core::durak::search
