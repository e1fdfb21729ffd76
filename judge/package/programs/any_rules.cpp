// "Fool's Game" under the three rules below. Plain C++11; reads deals until the input ends.
//
// A game may be drawn, so the search asks of each player in turn whether he can force a win. Transfers let
// positions repeat. One that comes back counts as no win, and the search is run again for as long as it
// finds new wins: those that it has found hold whatever came before.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>

const int kLimit = 12;  // attacking cards in a round
const bool kBothOutDraws = false;
const bool kTransfers = false;

const int kMaxCards = 12;

using Cards = unsigned;  // a set: bit i is the i-th cheapest card of the deal

struct Card {
  int rank;
  char suit;
  bool trump;
  bool attackers;  // in the first hand
};

class Game {
 public:
  explicit Game(std::vector<Card> cards) : ternary_(1U << cards.size()) {
    std::sort(cards.begin(), cards.end(),
              [](const Card& a, const Card& b) { return a.trump != b.trump ? b.trump : a.rank < b.rank; });
    const int count = static_cast<int>(cards.size());
    int power = 1;
    for (int i = 0; i < count; ++i, power *= 3) {
      (cards[i].attackers ? first_ : second_) |= 1U << i;
      for (int j = 0; j < count; ++j) {
        const bool beats = cards[j].suit == cards[i].suit ? cards[j].rank > cards[i].rank : cards[j].trump;
        if (beats) covers_[i] |= 1U << j;
        if (cards[j].rank == cards[i].rank) same_rank_[i] |= 1U << j;
      }
      for (Cards lower = 0; lower < 1U << i; ++lower) ternary_[1U << i | lower] = power + ternary_[lower];
    }
    known_.assign(2 * static_cast<std::size_t>(power), kUnknown);
  }

  const char* answer() {
    if (forces_win(true)) return "FIRST";
    return forces_win(false) ? "SECOND" : "DRAW";
  }

 private:
  enum Result : char { kUnknown, kOpen, kWin, kNoWin };

  struct Round {
    Cards attacker, defender;
    bool hero_attacks;  // the hero is the player whose win is sought
    Cards open, attacks, table;
    Cards matching;  // every card of a rank that is on the table
  };

  static int size(Cards cards) { return static_cast<int>(std::bitset<kMaxCards>(cards).count()); }
  static Cards cheapest(Cards cards) { return cards & (~cards + 1); }
  static int index(Cards cards) { return size(cheapest(cards) - 1); }

  // The subsets of `all` follow one another from the cheapest, and end with the empty one.
  static Cards next_subset(Cards some, Cards all) { return (some - all) & all; }

  Round put(Round round, Cards cards) const {
    round.attacker &= ~cards;
    round.defender &= ~cards;
    round.table |= cards;
    for (; cards != 0; cards &= cards - 1) round.matching |= same_rank_[index(cards)];
    return round;
  }

  Round attacked(Round round, Cards cards) const {
    round.open |= cards;
    round.attacks |= cards;
    return put(round, cards);
  }

  static bool allowed(const Round& round) {
    return size(round.open) <= size(round.defender) && size(round.attacks) <= kLimit;
  }

  bool forces_win(bool hero_is_first) {
    // The table is by whether the hero attacks, so it serves both players.
    do {
      repeated_ = new_win_ = false;
      std::replace(known_.begin(), known_.end(), kNoWin, kUnknown);
      if (begin(first_, second_, hero_is_first)) return true;
    } while (repeated_ && new_win_);
    return false;
  }

  // Each function from here on says whether the hero wins. A player stops at a move that suits him.

  bool begin(Cards attacker, Cards defender, bool hero_attacks) {
    if (attacker == 0 || defender == 0) return (attacker == 0) == hero_attacks;
    Result& known = known_[2 * (ternary_[attacker] + 2 * ternary_[defender]) + (hero_attacks ? 1 : 0)];
    repeated_ = repeated_ || known == kOpen;
    if (known == kUnknown) {
      known = kOpen;
      known = lead(Round{attacker, defender, hero_attacks, 0, 0, 0, 0}) ? kWin : kNoWin;
      new_win_ = new_win_ || known == kWin;
    }
    return known == kWin;
  }

  // Several cards at once can be better than one by one only where they forestall a transfer.
  bool lead(const Round& round) {
    for (Cards rest = round.attacker; rest != 0; rest &= rest - 1) {
      const Cards others = kTransfers ? rest & (rest - 1) & same_rank_[index(rest)] : 0;
      Cards more = 0;
      do {
        const Round next = attacked(round, cheapest(rest) | more);
        if (allowed(next) && defend(next) == round.hero_attacks) return round.hero_attacks;
        more = next_subset(more, others);
      } while (more != 0);
    }
    return !round.hero_attacks;
  }

  bool defend(const Round& round) {
    const bool suits_him = !round.hero_attacks;
    for (Cards rest = round.defender & covers_[index(round.open)]; rest != 0; rest &= rest - 1) {
      Round next = put(round, cheapest(rest));
      next.open &= next.open - 1;
      if ((next.open != 0 ? defend(next) : all_covered(next)) == suits_him) return suits_him;
    }
    const Cards equals = kTransfers && round.table == round.open ? round.defender & round.matching : 0;
    for (Cards cards = cheapest(equals); cards != 0; cards = next_subset(cards, equals)) {
      Round next = attacked(round, cards);
      std::swap(next.attacker, next.defender);
      next.hero_attacks = !next.hero_attacks;
      if (allowed(next) && defend(next) == suits_him) return suits_him;
    }
    return taken(round);
  }

  bool all_covered(const Round& round) {
    if (round.attacker == 0 && round.defender == 0) return !kBothOutDraws && round.hero_attacks;
    for (Cards rest = round.attacker & round.matching; rest != 0; rest &= rest - 1) {
      const Round next = attacked(round, cheapest(rest));
      if (allowed(next) && defend(next) == round.hero_attacks) return round.hero_attacks;
    }
    return begin(round.defender, round.attacker, !round.hero_attacks);
  }

  bool taken(const Round& round) {
    const Cards spare = round.attacker & round.matching;
    for (Cards added = spare;; added = (added - 1) & spare) {
      const Round next = attacked(round, added);
      const bool suits_him = round.hero_attacks;
      if (allowed(next) && begin(next.attacker, next.defender | next.table, suits_him) == suits_him)
        return suits_him;
      if (added == 0) return !suits_him;
    }
  }

  Cards first_ = 0, second_ = 0;
  Cards covers_[kMaxCards] = {}, same_rank_[kMaxCards] = {};
  std::vector<int> ternary_;  // a set's bits, read as a number in base 3
  std::vector<Result> known_;
  bool repeated_ = false, new_win_ = false;
};

int main() {
  const std::string ranks = "6789TJQKA";
  int first_size = 0, second_size = 0;
  char trump = 0;
  while (std::cin >> first_size >> second_size >> trump) {
    std::vector<Card> cards;
    for (int i = 0; i < first_size + second_size; ++i) {
      char rank = 0, suit = 0;
      std::cin >> rank >> suit;
      cards.push_back(Card{static_cast<int>(ranks.find(rank)), suit, suit == trump, i < first_size});
    }
    std::cout << Game(cards).answer() << '\n';
  }
}
