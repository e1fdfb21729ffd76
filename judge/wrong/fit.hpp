// Finds the mistake, or the two, that give all the answers of someone's solution.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "solver.hpp"

namespace wrong {

// A deal with its cards in the order of the input, on which a solution's habits may depend.
struct WrittenDeal {
  std::vector<Card> cards;
  int attackers = 0;
  int trump = 0;

  Deal sorted(const Ties& ties) const { return deal_out(cards, attackers, trump, ties); }
};

struct Reply {
  WrittenDeal deal;
  bool first_wins = false;

  bool is_given_by(const Mistake& mistake, const Ties& ties) const {
    return wrong::first_wins(deal.sorted(ties), mistake) == first_wins;
  }
};

class Fit {
 public:
  explicit Fit(std::vector<Reply> replies) : replies_(std::move(replies)) {
    // Nearly every mistake is ruled out by one of the first few wrong replies, and small deals are cheap.
    std::stable_sort(replies_.begin(), replies_.end(), [](const Reply& a, const Reply& b) {
      return a.deal.cards.size() < b.deal.cards.size();
    });
    const auto end = std::stable_partition(replies_.begin(), replies_.end(),
                                           [](const Reply& reply) { return !reply.is_given_by(kRight, {}); });
    clues_.assign(replies_.begin(), std::min(end, replies_.begin() + kClues));
  }

  // One mistake is preferred to two, and an earlier one of the list to a later.
  std::optional<Mistake> find() {
    if (clues_.empty()) return std::nullopt;
    for (const Ties& ties : all_ties()) {
      for (const Mistake& mistake : all_) {
        if (gives_all(mistake, ties)) return mistake;
      }
    }
    for (const Ties& ties : usual_ties()) {
      if (auto pair = find_pair(ties)) return pair;
    }
    return std::nullopt;
  }

 private:
  static constexpr int kClues = 3;

  // The suits as the statement lists them, the input's order, and the alphabet's.
  static std::vector<Ties> usual_ties() { return {{}, {{0, 0, 0, 0}}, {{3, 0, 1, 2}}}; }

  static std::vector<Ties> all_ties() {
    std::vector<Ties> all = {{}, {{0, 0, 0, 0}}, {{0, 0, 0, 0}, true}};
    for (Ties ties; std::next_permutation(ties.suit_costs.begin(), ties.suit_costs.end());)
      all.push_back(ties);
    return all;
  }

  // One of the two must, by itself, give one of the smallest wrong replies.
  std::optional<Mistake> find_pair(const Ties& ties) {
    for (const Mistake& one : all_) {
      const auto given = [&](const Reply& clue) { return clue.is_given_by(one, ties); };
      if (std::none_of(clues_.begin(), clues_.end(), given)) continue;
      for (const Mistake& other : all_) {
        if (Mistake both = one + other; gives_all(both, ties)) return both;
      }
    }
    return std::nullopt;
  }

  bool gives_all(const Mistake& mistake, const Ties& ties) {
    const auto missed = std::find_if(replies_.begin(), replies_.end(),
                                     [&](const Reply& reply) { return !reply.is_given_by(mistake, ties); });
    if (missed == replies_.end()) return true;
    // What rules out one mistake will likely rule out the next, so it moves ahead of its size.
    const auto size = missed->deal.cards.size();
    const auto place = std::find_if(replies_.begin(), missed, [&](const Reply& reply) {
      return reply.deal.cards.size() >= std::min(size, kCheap);
    });
    std::rotate(place, missed, missed + 1);
    return false;
  }

  static constexpr std::size_t kCheap = 7;  // a deal of fewer cards costs next to nothing

  std::vector<Mistake> all_ = mistakes();
  std::vector<Reply> replies_, clues_;
};

}  // namespace wrong
