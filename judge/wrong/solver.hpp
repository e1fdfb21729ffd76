// A solution of "Fool's Game" in the manner of contest/durak.cpp, which makes a given mistake.
#pragma once

#include <unordered_map>
#include <vector>

#include "mistakes.hpp"

namespace wrong {

class Solver {
 public:
  // `dear_first` changes only the work.
  Solver(const Pack& pack, const Mistake& mistake, bool dear_first = false)
      : pack_(pack), mistake_(mistake), dear_first_(dear_first), ternary_(bit(pack.count())) {
    int power = 1;
    for (int i = 0; i < pack.count(); ++i, power *= 3) {
      for (Cards lower = 0; lower < bit(i); ++lower) ternary_[bit(i) | lower] = power + ternary_[lower];
      covers_[i] = covers(i);
    }
    const bool by_turn = has(Slip::both_out_first) || has(Slip::both_out_second);
    turn_offset_ = by_turn ? power : 0;
    known_.resize(power + turn_offset_);
    if (has(Slip::key_without_table)) known_in_round_.resize(power);
  }

  // The defender has the rest of the pack. Deals of one pack share their stored results.
  bool first_wins(Cards attacker) { return begin(attacker, pack_.all() & ~attacker, true, 1); }

  // How many decisions a search that stores nothing would meet.
  double work_without_table(Cards attacker) {
    counting_ = true;
    first_wins(attacker);
    return work_;
  }

 private:
  enum Result : char { kUnknown, kWin, kLoss };

  int amount(Slip slip) const { return mistake_.amounts[static_cast<int>(slip)]; }
  bool has(Slip slip) const { return amount(slip) != 0; }
  int key(Cards one, Cards other) const { return ternary_[one] + 2 * ternary_[other]; }

  Cards covers(int card) const {
    const Cards suit = pack_.same_suit[card];
    Cards covers = pack_.covers(card);
    if (has(Slip::no_trumps)) covers &= suit;
    if (has(Slip::trump_needs_rank)) covers &= pack_.higher[card];
    if (has(Slip::any_trump_covers)) covers |= pack_.trumps;
    if (has(Slip::any_suit_covers) && !within(bit(card), pack_.trumps)) covers |= pack_.higher[card];
    if (has(Slip::ace_low) && kRanks[pack_.cards[first(dearest(suit))].rank] == 'A') {
      covers = bit(card) == dearest(suit) ? covers | suit : covers & ~dearest(suit);
    }
    return covers;
  }

  // How many more cards the attacker may put down.
  int room(const Round& round) const {
    int room = has(Slip::no_room_limit) ? kMaxCards : size(round.defender) - size(round.open);
    if (has(Slip::room_plus_one)) ++room;
    if (has(Slip::room_minus_one) && round.open != 0) room = std::max(room - 1, 0);
    if (has(Slip::room_before_covers)) room += size(round.covers);
    return has(Slip::round_limit) ? std::min(room, amount(Slip::round_limit) - size(round.attacks)) : room;
  }

  Cards matching(const Round& round) const {
    return round.attacker &
           pack_.of_ranks(round.attacks | (has(Slip::cover_ranks_unused) ? 0 : round.covers));
  }

  // Calls `visit` on the legal moves until it returns true.
  template <class Visit>
  bool any_legal(Step step, const Choice& choice, Visit visit) const {
    if (step == Step::add || (mistake_.at_once && step != Step::cover)) {
      for (Cards move = choice.options; move != 0; move = (move - 1) & choice.options) {
        const bool ranks_fit = step != Step::lead || within(move, choice.ranks(cheapest(move)));
        if (size(move) <= choice.most && ranks_fit && visit(move)) return true;
      }
    } else {
      for (Cards rest = choice.most > 0 ? choice.options : 0; rest != 0;) {
        const Cards move = dear_first_ ? dearest(rest) : cheapest(rest);
        if (visit(move)) return true;
        rest &= ~move;
      }
    }
    return step != Step::lead && visit(0);
  }

  // Whether some move that this solution tries is `good`.
  template <class Good>
  bool any_tried(Step step, const Choice& choice, Good good) {
    ++work_;
    if (const Habit& habit = mistake_.habits[static_cast<int>(step)]) {
      bool tried = false;
      const auto tried_and_good = [&](Cards move) {
        if (!habit(choice, move)) return false;
        tried = true;
        return good(move);
      };
      if (any_legal(step, choice, tried_and_good)) return true;
      if (tried) return false;
    }
    return any_legal(step, choice, good);
  }

  // Each function from here on says whether the attacker of its round wins the game.

  bool begin(Cards attacker, Cards defender, bool first_attacks, int number) {
    if (attacker == 0 || defender == 0) return attacker == 0;
    if (has(Slip::depth_limit) && number > amount(Slip::depth_limit)) return size(attacker) <= size(defender);
    const bool flipped = has(Slip::key_without_turn) && !first_attacks;
    Result& known = known_[flipped ? key(defender, attacker)
                                   : key(attacker, defender) + (first_attacks ? 0 : turn_offset_)];
    if (known == kUnknown) {
      const double before = work_;
      const Round round{
          .attacker = attacker, .defender = defender, .first_attacks = first_attacks, .number = number};
      const Choice choice{pack_, round, attacker, room(round)};
      const bool wins = any_tried(Step::lead, choice, [&](Cards move) { return attack(round, move); });
      known = wins != flipped ? kWin : kLoss;
      if (counting_) work_behind_[&known] = work_ - before;
    } else if (counting_) {
      work_ += work_behind_[&known];
    }
    return (known == kWin) != flipped;
  }

  bool attack(Round round, Cards cards) {
    round.attacker &= ~cards;
    if (round.attacks == 0) round.led = cards;
    round.attacks |= cards;
    round.open = cards;
    return defend(round);
  }

  bool defend(const Round& round) {
    const Choice choice{pack_, round, round.defender & covers_[first(round.open)], 1};
    return !any_tried(Step::cover, choice,
                      [&](Cards move) { return !(move == 0 ? take(round) : cover(round, move)); });
  }

  bool cover(Round round, Cards card) {
    round.defender &= ~card;
    round.covers |= card;
    round.last = card;
    round.open &= round.open - 1;
    if (round.open != 0) return defend(round);
    if (!has(Slip::key_without_table)) return all_covered(round);
    Result& known = known_in_round_[key(round.attacker, round.defender)];
    if (known == kUnknown) known = all_covered(round) ? kWin : kLoss;
    return known == kWin;
  }

  bool all_covered(const Round& round) {
    if (round.defender == 0) return round.attacker == 0 && wins_both_out(round);
    const Choice choice{pack_, round, matching(round), room(round)};
    return any_tried(Step::throw_in, choice, [&](Cards move) {
      if (move != 0) return attack(round, move);
      return next_round(round, round.attacker, round.defender, !has(Slip::attacker_stays));
    });
  }

  bool wins_both_out(const Round& round) const {
    if (has(Slip::both_out_first)) return round.first_attacks;
    if (has(Slip::both_out_second)) return !round.first_attacks;
    return !has(Slip::both_out_defender);
  }

  bool take(const Round& round) {
    Cards taken = round.attacks | round.covers;
    if (has(Slip::covered_discarded)) taken = round.open;
    if (has(Slip::covers_discarded)) taken = round.attacks;
    const Choice choice{pack_, round, has(Slip::add_any_rank) ? round.attacker : matching(round),
                        room(round)};
    return any_tried(Step::add, choice, [&](Cards move) {
      const Cards hand = round.defender | taken | (has(Slip::added_discarded) ? 0 : move);
      return next_round(round, round.attacker & ~move,
                        has(Slip::hand_limit) ? cheapest(hand, amount(Slip::hand_limit)) : hand, false);
    });
  }

  bool next_round(const Round& round, Cards attacker, Cards defender, bool swap) {
    if (swap) return !begin(defender, attacker, !round.first_attacks, round.number + 1);
    return begin(attacker, defender, round.first_attacks, round.number + 1);
  }

  const Pack& pack_;
  const Mistake& mistake_;
  bool dear_first_;
  std::vector<int> ternary_;  // a set's bits, read as a number in base 3
  std::array<Cards, kMaxCards> covers_{};
  int turn_offset_ = 0;
  std::vector<Result> known_, known_in_round_;
  bool counting_ = false;
  double work_ = 0;
  std::unordered_map<const Result*, double> work_behind_;
};

inline bool first_wins(const Deal& deal, const Mistake& mistake) {
  return Solver(deal.pack, mistake).first_wins(deal.attacker);
}

}  // namespace wrong
