#include "durak/search/quick_prover.hpp"

#include <algorithm>

#include "durak/search/last_cards.hpp"
#include "durak/search/static_rules.hpp"

namespace faceup::core::durak::search {
namespace {

constexpr int kStepsANode = 120;
constexpr int kStepsAnAttack = 50;

// What a try holds to from its first step to its last.
struct Attempt {
  Attempt(const Setting& game, bool draw_suffices)
      : setting(game),
        wins_tie_attacking(draw_suffices || game.rules.both_out == BothOut::kAttacker),
        wins_tie_defending(draw_suffices && game.rules.both_out == BothOut::kDraw) {}

  bool step() { return ++steps <= most_steps; }

  const Setting& setting;
  bool wins_tie_attacking, wins_tie_defending;
  int steps = 0, most_steps = kStepsANode;
};

// The prover at one size of the stock. Throughout, `hand` is the winner's and `theirs` the opponent's, and
// neither is empty unless the function looks or there is a draw to come. Without a stock, all about draws is
// compiled away. The functions that loop over moves are calls, and the short ones between them are inlined.
template <bool kDraws>
class Prover {
 public:
  Prover(Attempt& attempt, std::uint8_t stock) : attempt_(&attempt), stock_(stock) {}

  [[gnu::always_inline]] bool wins_leading(Cards hand, Cards theirs) const {
    if constexpr (!kDraws) {
      if (theirs == 0) return false;
      if (down_to_last_cards(hand, theirs) && several(ranks(hand)))
        return last_leads_win(hand, theirs, setting());
      if (runs_out(hand, theirs, setting(), attempt_->wins_tie_attacking)) return true;
    }
    return wins_by_some_attack(hand, theirs, 0);
  }

  // Every card is covered. The winner is done, or throws more.
  [[gnu::always_inline]] bool wins_throwing(Cards hand, Cards theirs, Cards table) const {
    const bool done_wins = after_draws(hand, theirs, true, [](auto next, Cards own, Cards other) {
      return next.wins_defending(own, other);
    });
    return done_wins || ((hand & whole_ranks(table)) != 0 && wins_by_some_attack(hand, theirs, table));
  }

  // The opponent leads one card: a defender who never transfers meets several as if they came one by one.
  // The limit is ignored, since it can only hinder the opponent.
  [[gnu::always_inline]] bool wins_defending(Cards hand, Cards theirs) const {
    if (theirs == 0 || (theirs & ~setting().covered_by(hand)) != 0) return false;
    if (!kDraws && !several(hand)) return several(theirs) || attempt_->wins_tie_defending;
    return (kDraws || several(theirs)) && answers_all(hand, theirs, theirs, 0);  // or he leads his last card
  }

  // Covers that allow no new throw come first. `threats` are the cards that the table already lets him throw.
  [[gnu::always_inline]] bool answers(Cards hand, Cards theirs, Cards attack, Cards threats) const {
    const Cards rest = theirs ^ attack;
    const Cards all = hand & setting().covers_of(attack), quiet = all & ~whole_ranks(rest);
    for (Cards covers : {quiet, all ^ quiet}) {
      for (; covers != 0; covers &= covers - 1) {
        const Cards cover = lowest(covers);
        if (wins_after_cover(hand ^ cover, rest, rest & (threats | whole_ranks(attack | cover)))) return true;
      }
    }
    return false;
  }

 private:
  [[nodiscard]] const Setting& setting() const { return attempt_->setting; }

  // Ends the round, and asks `next` of the prover for the stock that is left.
  template <class Next>
  [[gnu::always_inline]] bool after_draws(Cards hand, Cards theirs, bool winner_first, Next next) const {
    if constexpr (kDraws) {
      std::uint8_t left = stock_;
      setting().fill(winner_first ? hand : theirs, left);
      setting().fill(winner_first ? theirs : hand, left);
      if (left != 0) return next(Prover(*attempt_, left), hand, theirs);
      // The first to draw got a card if he needed one, so at most one player is out.
      return hand == 0 || next(Prover<false>(*attempt_, 0), hand, theirs);
    } else {
      return next(*this, hand, theirs);
    }
  }

  // A lead, or a throw onto a `table` that is all covered: a rank's plain cards, or all with its trump.
  [[gnu::noinline]] bool wins_by_some_attack(Cards hand, Cards theirs, Cards table) const {
    if (!attempt_->step()) return false;
    const Cards trumps = setting().trumps;
    const int room = std::min(count(theirs), setting().rules.limit - count(table) / 2);
    const Cards options = table != 0 ? hand & whole_ranks(table) : hand;
    const Cards at_risk = setting().rules.transfers && table == 0 ? whole_ranks(theirs) : 0;
    for (Cards plain = options & ~trumps, trump = options & trumps; (plain | trump) != 0;) {
      const Cards rank = whole_ranks(lowest(plain != 0 ? plain : trump));
      const Cards cards = (plain != 0 ? plain : hand) & rank;
      trump &= plain != 0 ? kPack : ~rank;
      plain &= ~rank;
      if (count(cards) > room ||
          ((cards & at_risk) != 0 && !wins_against_transfers(hand ^ cards, theirs, cards)))
        continue;
      if (wins_by_attack(hand ^ cards, theirs, table | cards, cards)) return true;
    }
    return false;
  }

  // `cards` have gone from the hand to the table. The opponent covers them all, or takes.
  [[gnu::always_inline]] bool wins_by_attack(Cards hand, Cards theirs, Cards table, Cards cards) const {
    if (!kDraws && hand == 0) return count(cards) < count(theirs) || attempt_->wins_tie_attacking;
    const bool wins_if_covered = several(cards) ? wins_against_covers(hand, theirs, table, cards)
                                                : wins_against_last_cover(hand, theirs, table, cards);
    return wins_if_covered && after_draws(hand, theirs | table, true, [](auto next, Cards own, Cards other) {
             return next.wins_leading(own, other);
           });
  }

  [[gnu::noinline]] bool wins_against_covers(Cards hand, Cards theirs, Cards table, Cards open) const {
    if (!several(open)) return wins_against_last_cover(hand, theirs, table, open);
    if ((open & ~setting().covered_by(theirs)) != 0) return true;
    const Cards card = setting().strongest(open);
    for (Cards covers = theirs & setting().covers_of(card); covers != 0; covers &= covers - 1) {
      if (!wins_against_covers(hand, theirs ^ lowest(covers), table | lowest(covers), open ^ card))
        return false;
    }
    return true;
  }

  [[gnu::always_inline]] bool wins_against_last_cover(Cards hand, Cards theirs, Cards table,
                                                      Cards card) const {
    for (Cards covers = theirs & setting().covers_of(card); covers != 0; covers &= covers - 1) {
      if (!wins_throwing(hand, theirs ^ lowest(covers), table | lowest(covers))) return false;
    }
    return true;
  }

  // The winner has led `cards`, and the opponent sends them back with any of his own of that rank.
  [[gnu::noinline]] bool wins_against_transfers(Cards hand, Cards theirs, Cards cards) const {
    const Cards mates = theirs & whole_ranks(cards);
    const int room = std::min(count(hand), setting().rules.limit) - count(cards);
    for (Cards set = mates; set != 0; set = (set - 1) & mates) {
      if (count(set) <= room && !wins_covering(hand, theirs ^ set, cards | set, whole_ranks(cards)))
        return false;
    }
    return true;
  }

  // The winner covers all `open` cards. `table_ranks` are those that may be thrown.
  bool wins_covering(Cards hand, Cards theirs, Cards open, Cards table_ranks) const {
    if (open == 0) return wins_after_cover(hand, theirs, theirs & table_ranks);
    if ((open & ~setting().covered_by(hand)) != 0) return false;
    const Cards card = setting().strongest(open);
    for (Cards covers = hand & setting().covers_of(card); covers != 0; covers &= covers - 1) {
      if (wins_covering(hand ^ lowest(covers), theirs, open ^ card,
                        table_ranks | whole_ranks(lowest(covers))))
        return true;
    }
    return false;
  }

  // The opponent is done, or throws one of the `threats`.
  [[gnu::always_inline]] bool wins_after_cover(Cards hand, Cards theirs, Cards threats) const {
    if (hand == 0) {
      if (!kDraws) return theirs != 0 || attempt_->wins_tie_defending;
      threats = 0;
    }
    if (threats != 0 && (threats & ~setting().covered_by(hand)) != 0) return false;
    // The last card is led, or covers the throw.
    if (!kDraws && !several(hand) && several(theirs)) return true;
    const bool done_wins = after_draws(
        hand, theirs, false, [](auto next, Cards own, Cards other) { return next.wins_leading(own, other); });
    return done_wins && (threats == 0 || answers_all(hand, theirs, threats, threats));
  }

  [[gnu::noinline]] bool answers_all(Cards hand, Cards theirs, Cards attacks, Cards threats) const {
    if (!kDraws && down_to_last_cards(hand, theirs))
      return (attacks & ~last_covers_answer(hand, theirs, threats, setting())) == 0;
    if (!attempt_->step()) return false;
    while (attacks != 0) {
      const Cards attack = setting().strongest(attacks);
      attacks ^= attack;
      if (!answers(hand, theirs, attack, threats)) return false;
    }
    return true;
  }

  Attempt* attempt_;
  std::uint8_t stock_;
};

template <bool kDraws>
bool attacker_wins(const Node& node, Attempt& attempt) {
  const Prover<kDraws> prover(attempt, node.stock);
  if (node.phase == Phase::kLead) return prover.wins_leading(node.attacker, node.defender);
  return (kDraws || node.attacker != 0) && prover.wins_throwing(node.attacker, node.defender, node.table);
}

template <bool kDraws>
Cards losing_attacks(const Node& node, Attempt& attempt) {
  const Cards threats = node.attacker & whole_ranks(node.table);
  const Cards attacks = node.phase == Phase::kLead ? node.attacker : threats;
  if (!kDraws && down_to_last_cards(node.defender, node.attacker))
    return attacks & last_covers_answer(node.defender, node.attacker, threats, attempt.setting);
  const Prover<kDraws> prover(attempt, node.stock);
  Cards losing = 0;
  for (Cards rest = attacks; rest != 0 && attempt.steps < kStepsANode;) {
    const Cards attack = attempt.setting.strongest(rest);
    rest ^= attack;
    attempt.most_steps = std::min(kStepsANode, attempt.steps + kStepsAnAttack);
    if (prover.answers(node.defender, node.attacker, attack, threats)) losing |= attack;
  }
  return losing;
}

}  // namespace

QuickResult prove_attack(const Node& node, const Setting& setting) {
  Attempt attempt(setting, !node.prover_attacks);
  const bool won = node.stock != 0 ? attacker_wins<true>(node, attempt) : attacker_wins<false>(node, attempt);
  return {won, 0, attempt.steps};
}

QuickResult refute_attacks(const Node& node, const Setting& setting) {
  Attempt attempt(setting, node.prover_attacks);
  const Cards refuted =
      node.stock != 0 ? losing_attacks<true>(node, attempt) : losing_attacks<false>(node, attempt);
  return {false, refuted, attempt.steps};
}

}  // namespace faceup::core::durak::search
