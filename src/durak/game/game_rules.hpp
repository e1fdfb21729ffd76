#pragma once

#include <optional>

#include "cards/card.hpp"
#include "durak/rules/position.hpp"
#include "durak/rules/rules.hpp"

namespace faceup::core::durak {

// The rules of a whole game: those of its positions, and what matters only from the deal on.
struct GameRules {
  Rules rules{};
  std::optional<int> first_limit{};  // the limit until the first discard
  int pack = 36;                     // 24, 36 or 52

  [[nodiscard]] constexpr CardSet cards() const {
    return CardSet::from_bits(((1ULL << pack) - 1) << (kCardCount - pack));
  }
  // The rules of a round that comes before any discard, or after one.
  [[nodiscard]] constexpr Rules in_force(bool discarded) const {
    Rules now = rules;
    if (!discarded) now.limit = first_limit.value_or(rules.limit);
    return now;
  }
  [[nodiscard]] constexpr Rules in_force(const Position& position) const {
    return in_force(position.cards().size() < pack);
  }

  friend constexpr bool operator==(const GameRules&, const GameRules&) = default;
};

}  // namespace faceup::core::durak
