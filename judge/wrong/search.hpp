// Looks for the deals that expose mistakes. The same seed gives the same deals everywhere.
#pragma once

#include <optional>
#include <random>
#include <vector>

#include "solver.hpp"

namespace wrong {

// Every way to deal a pack as the contest may.
inline std::vector<Cards> splits(const Pack& pack) {
  std::vector<Cards> attackers;
  for (Cards cards = 1; cards < pack.all(); ++cards) {
    if (size(cards) <= kHand && pack.count() - size(cards) <= kHand) attackers.push_back(cards);
  }
  return attackers;
}

// Deals of one pack with the answers of a standard. They share most of their positions, so hundreds cost as
// much as a few.
class Trial {
 public:
  Trial(Pack pack, std::vector<Cards> attackers, const Mistake& standard = kRight)
      : pack_(std::move(pack)), attackers_(std::move(attackers)), standard_(standard) {
    Solver solver(pack_, standard_);
    for (const Cards attacker : attackers_) answers_.push_back(solver.first_wins(attacker));
  }

  std::optional<Deal> exposing(const Mistake& mistake) const {
    Solver solver(pack_, mistake);
    for (std::size_t i = 0; i < attackers_.size(); ++i) {
      if (solver.first_wins(attackers_[i]) == answers_[i]) continue;
      Deal deal{pack_, attackers_[i]};
      // Also without the earlier deals' results.
      if (first_wins(deal, mistake) != first_wins(deal, standard_)) return deal;
    }
    return std::nullopt;
  }

 private:
  Pack pack_;
  std::vector<Cards> attackers_;
  const Mistake& standard_;
  std::vector<bool> answers_;
};

// Tries every way to give `cards` `missing` more, in ranks from `rank` up without a gap.
inline std::optional<Deal> complete(const Mistake& mistake, const std::vector<Card>& cards, int rank,
                                    int missing) {
  if (missing == 0) {
    std::array<int, 4> suits{};
    for (const Card card : cards) suits[card.suit] |= 1 << card.rank;
    if (suits[0] < suits[1] || suits[1] < suits[2]) return std::nullopt;  // the plain suits are alike
    const Pack pack(cards, 3);
    return Trial(pack, splits(pack)).exposing(mistake);
  }
  for (Cards suits = 1; suits < 16 && rank < static_cast<int>(kRanks.size()); ++suits) {
    if (size(suits) > missing) continue;
    std::vector<Card> more = cards;
    for (Cards rest = suits; rest != 0; rest &= rest - 1) more.push_back({rank, first(rest)});
    if (auto deal = complete(mistake, more, rank + 1, missing - size(suits))) return deal;
  }
  return std::nullopt;
}

// A deal with the fewest cards that exposes the mistake, if there is one of `most` cards or fewer.
inline std::optional<Deal> smallest(const Mistake& mistake, int most) {
  for (int count = 2; count <= most; ++count) {
    if (auto deal = complete(mistake, {}, 0, count)) return deal;
  }
  return std::nullopt;
}

class Search {
 public:
  // `promising` packs are known to expose rare mistakes.
  explicit Search(unsigned seed, std::vector<Pack> promising = {})
      : random_(seed), promising_(std::move(promising)) {}

  // Up to `wanted` deals for each mistake, from `packs` packs. Calls `found(mistake, deal)` on each.
  template <class Found>
  void expose(const std::vector<Mistake>& mistakes, int packs, std::size_t wanted, Found found) {
    std::vector<std::size_t> hits(mistakes.size());
    for (int i = 0; i < packs; ++i) {
      const Pack pack = next_pack();
      const Trial trial(pack, some_splits(pack));
      for (std::size_t m = 0; m < mistakes.size(); ++m) {
        if (hits[m] == wanted) continue;
        if (const auto deal = trial.exposing(mistakes[m])) {
          ++hits[m];
          promising_.push_back(pack);
          found(mistakes[m], *deal);
        }
      }
    }
  }

  // A deal on which two wrong solutions differ.
  std::optional<Deal> tell_apart(const Mistake& one, const Mistake& other, int packs) {
    for (int i = 0; i < packs; ++i) {
      const Pack pack = next_pack();
      if (auto deal = Trial(pack, some_splits(pack), one).exposing(other)) return deal;
    }
    return std::nullopt;
  }

  // A deal of full hands that takes long to solve, by climbing from a random one.
  Deal laborious(bool dear_first, int steps) {
    const Pack start = random_pack(kMaxCards);
    std::vector<Card> best = start.cards;
    double most = 0;
    for (int step = 0; step < steps; ++step) {
      std::vector<Card> cards = below(2) == 0 ? changed(best) : best;
      const int given = below(kHand);
      std::swap(cards[given], cards[below(kMaxCards)]);
      const Deal deal = deal_out(cards, kHand, start.trump);
      const double work = Solver(deal.pack, kRight, dear_first).work_without_table(deal.attacker);
      if (work < most) continue;
      most = work;
      best = cards;
    }
    return deal_out(best, kHand, start.trump);
  }

 private:
  static constexpr std::size_t kSplitsTried = 300;
  static constexpr int kRankCount = static_cast<int>(kRanks.size());

  // The standard's distributions and shuffle differ between libraries.
  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

  std::vector<Cards> some_splits(const Pack& pack) {
    std::vector<Cards> attackers = splits(pack);
    shuffle(attackers);
    attackers.resize(std::min<std::size_t>(attackers.size(), kSplitsTried));
    return attackers;
  }

  // Few ranks make for many throws, and few suits for many covers.
  Pack random_pack(int count) {
    const int suits = below(4) == 0 ? 2 + below(2) : 4;
    const int fewest = (count + suits - 1) / suits;
    const int ranks = fewest + below(4);
    const int lowest = below(kRankCount - ranks + 1);
    std::vector<Card> cards(static_cast<std::size_t>(ranks) * suits);
    for (int i = 0; i < ranks * suits; ++i) cards[i] = {lowest + i / suits, i % suits};
    shuffle(cards);
    cards.resize(count);
    return {cards, below(4)};
  }

  // One card is replaced, mostly by one of a rank that is there.
  std::vector<Card> changed(std::vector<Card> cards) {
    const int count = static_cast<int>(cards.size());
    for (;;) {
      const Card card{below(4) == 0 ? below(kRankCount) : cards[below(count)].rank, below(4)};
      if (std::find(cards.begin(), cards.end(), card) != cards.end()) continue;
      cards[below(count)] = card;
      return cards;
    }
  }

  // What exposes one rare mistake is often a card or two away from what exposes another.
  Pack next_pack() {
    if (promising_.empty() || below(2) == 0) return random_pack(std::min(kMaxCards, 9 + below(7)));
    const Pack& near = promising_[below(static_cast<int>(promising_.size()))];
    const std::vector<Card> cards = changed(near.cards);
    return {below(2) == 0 ? cards : changed(cards), near.trump};
  }

  std::mt19937 random_;
  std::vector<Pack> promising_;
};

}  // namespace wrong
