// "Fool's Game" (NEERC 2006, problem F): who wins a game of Durak with open hands?
// Plain C++11. Reads deals until the input ends, and prints FIRST or SECOND for each.
// docs/statements/durak.en.md explains the problem and this solution.
//
// The game is searched in full, one card a move. Between two rounds each of the 12 cards is
// with the attacker, with the defender or discarded, so a table of 3^12 bytes remembers every
// such position. No position can come back, so the recursion ends.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>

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
  explicit Game(std::vector<Card> cards) : count_(static_cast<int>(cards.size())), ternary_(1U << count_) {
    // Cheap cards are most often the right ones, and a search stops at the first move that wins.
    std::sort(cards.begin(), cards.end(),
              [](const Card& a, const Card& b) { return a.trump != b.trump ? b.trump : a.rank < b.rank; });
    int power = 1;
    for (int i = 0; i < count_; ++i, power *= 3) {
      (cards[i].attackers ? first_ : second_) |= bit(i);
      for (int j = 0; j < count_; ++j) {
        const bool beats = cards[j].suit == cards[i].suit ? cards[j].rank > cards[i].rank : cards[j].trump;
        if (beats) covers_[i] |= bit(j);
        if (cards[j].rank == cards[i].rank) same_rank_[i] |= bit(j);
      }
      for (Cards lower = 0; lower < bit(i); ++lower) ternary_[bit(i) | lower] = power + ternary_[lower];
    }
    known_.assign(power, kUnknown);
  }

  bool first_wins() { return lead(first_, second_); }

 private:
  enum Result : char { kUnknown, kWin, kLoss };

  // A round in progress.
  struct Round {
    Cards attacker, defender, table;
    Cards matching;  // every card of a rank that is on the table
  };

  static Cards bit(int card) { return 1U << card; }
  static int size(Cards cards) { return static_cast<int>(std::bitset<kMaxCards>(cards).count()); }

  // `round` after `card` has gone from its hand to the table.
  Round put(Round round, int card) const {
    round.attacker &= ~bit(card);
    round.defender &= ~bit(card);
    round.table |= bit(card);
    round.matching |= same_rank_[card];
    return round;
  }

  // Each function from here on says whether the attacker of its round wins the game.

  // A round begins. The defender has cards.
  bool lead(Cards attacker, Cards defender) {
    if (attacker == 0) return true;
    Result& known = known_[ternary_[attacker] + 2 * ternary_[defender]];
    if (known == kUnknown) known = attack(Round{attacker, defender, 0, 0}, attacker) ? kWin : kLoss;
    return known == kWin;
  }

  // The attacker plays one of `choices`. Several cards at once are never better than one by one.
  bool attack(const Round& round, Cards choices) {
    for (int card = 0; card < count_; ++card) {
      if ((choices & bit(card)) && defend(put(round, card), card)) return true;
    }
    return false;
  }

  // The card `open` needs a cover. The attacker must win after every cover, and after a take.
  bool defend(const Round& round, int open) {
    const Cards choices = round.defender & covers_[open];
    for (int card = 0; card < count_; ++card) {
      if ((choices & bit(card)) && !all_covered(put(round, card))) return false;
    }
    return taken(round);
  }

  // The attacker throws in another card, or lets the table go and becomes the defender.
  bool all_covered(const Round& round) {
    if (round.attacker == 0) return true;  // also if both are out
    if (round.defender == 0) return false;
    return attack(round, round.attacker & round.matching) || !lead(round.defender, round.attacker);
  }

  // The defender takes, and the attacker may add any set of matching cards: more is not always better.
  // With the one card that is open already, they must not outnumber the defender's hand.
  bool taken(const Round& round) {
    const Cards spare = round.attacker & round.matching;
    for (Cards added = spare;; added = (added - 1) & spare) {  // every subset of `spare`
      const bool allowed = size(added) + 1 <= size(round.defender);
      if (allowed && lead(round.attacker & ~added, round.defender | round.table | added)) return true;
      if (added == 0) return false;
    }
  }

  int count_;
  Cards first_ = 0, second_ = 0;
  Cards covers_[kMaxCards] = {}, same_rank_[kMaxCards] = {};
  std::vector<int> ternary_;  // a set's bits, read as a number in base 3
  std::vector<Result> known_;
};

int main() {
  const std::string ranks = "6789TJQKA";
  int first_size = 0, second_size = 0;
  char trump = 0;
  while (std::cin >> first_size >> second_size >> trump) {
    if (first_size < 1 || second_size < 1 || first_size > kMaxCards - second_size) {
      std::cerr << "expected two hands of 12 cards at most; faceup takes larger deals\n";
      return 2;
    }
    std::vector<Card> cards;
    for (int i = 0; i < first_size + second_size; ++i) {
      char rank = 0, suit = 0;
      std::cin >> rank >> suit;
      cards.push_back(Card{static_cast<int>(ranks.find(rank)), suit, suit == trump, i < first_size});
    }
    std::cout << (Game(cards).first_wins() ? "FIRST" : "SECOND") << '\n';
  }
}
