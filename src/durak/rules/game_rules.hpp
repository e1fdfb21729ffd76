#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "cards/card.hpp"
#include "durak/rules/position.hpp"
#include "durak/rules/rules.hpp"

namespace faceup::core::durak {

inline constexpr int kSmallestPack = 24, kUsualPack = 36;

constexpr CardSet cards_of_pack(int size) {
  return CardSet::from_bits(((1ULL << size) - 1) << (kCardCount - size));
}

// All that people agree on: the rules of a position, and what matters only from the deal on. Each field has
// a row in notation/rule_table.cpp.
struct GameRules : Rules {
  bool from_contest = false;  // they are told as changes to that set, which makes no difference in play
  std::optional<int> first_limit{};  // the limit until the first discard
  int pack = kUsualPack;

  // Of the set that they started from.
  [[nodiscard]] constexpr std::string_view name() const {
    if (transfers) return "transfer";
    return from_contest ? "contest" : "classic";
  }
  // All that the search knows of them.
  [[nodiscard]] constexpr const Rules& plain() const { return *this; }
  [[nodiscard]] constexpr GameRules of_positions() const { return {plain(), from_contest}; }
  [[nodiscard]] constexpr CardSet cards() const { return cards_of_pack(pack); }

  // The rules of a round that comes before any discard, or after one.
  [[nodiscard]] constexpr Rules in_force(bool discarded) const {
    Rules now = plain();
    if (!discarded) now.limit = first_limit.value_or(limit);
    return now;
  }
  [[nodiscard]] constexpr Rules in_force(const Position& position) const {
    return in_force(position.cards().size() < pack);
  }

  friend constexpr bool operator==(const GameRules& a, const GameRules& b) {
    return a.plain() == b.plain() && a.first_limit == b.first_limit && a.pack == b.pack;
  }
};

inline constexpr GameRules kContestSet{kContestRules, true}, kClassicSet{kClassicRules},
    kTransferSet{kTransferRules};
inline constexpr std::array kRuleSets{kContestSet, kClassicSet, kTransferSet};

}  // namespace faceup::core::durak
