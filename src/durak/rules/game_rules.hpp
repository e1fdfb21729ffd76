#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "cards/card.hpp"
#include "durak/rules/rules.hpp"

namespace faceup::core::durak {

inline constexpr int kSmallestPack = 24, kUsualPack = 36;
inline constexpr int kMostPlayers = 6;

// Who may throw beside the attacker: all but the defender, or only the player next after him.
enum class Throwers : std::uint8_t { kAll, kNeighbours };

// Who made the first lead: anybody, or the holder of the lowest trump, from which all may reason.
enum class FirstLead : std::uint8_t { kAny, kLowestTrump };

constexpr CardSet cards_of_pack(int size) {
  return CardSet::from_bits(((1ULL << size) - 1) << (kCardCount - size));
}

// All that people agree on: the rules of a position, and what matters only from the deal on. Each field that
// can be chosen has a row in notation/rule_table.cpp.
struct GameRules : Rules {
  bool from_contest = false;  // they are told as changes to that set, which makes no difference in play
  std::optional<int> first_limit{};  // the limit until the first discard
  int pack = kUsualPack;
  int players = 2;
  Throwers throwers = Throwers::kAll;
  FirstLead lead = FirstLead::kAny;
  std::optional<int> first_round_limit{};
  bool no_first_transfer = false;

  // Of the set that they started from.
  [[nodiscard]] constexpr std::string_view name() const {
    if (transfers) return "transfer";
    return from_contest ? "contest" : "classic";
  }
  // All that the search knows of them.
  [[nodiscard]] constexpr const Rules& plain() const { return *this; }
  [[nodiscard]] constexpr GameRules of_positions() const { return {plain(), from_contest}; }
  [[nodiscard]] constexpr CardSet cards() const { return cards_of_pack(pack); }

  // The rules of a round with so many cards in the hands, on the table and in the stock.
  [[nodiscard]] constexpr Rules in_force(int cards_in_play, bool first_round) const {
    Rules now = plain();
    if (cards_in_play >= pack) now.limit = first_limit.value_or(limit);
    if (!first_round) return now;
    now.limit = first_round_limit.value_or(now.limit);
    now.transfers = transfers && !no_first_transfer;
    return now;
  }
  // Without those that bind only a game that is known from its first round.
  [[nodiscard]] constexpr GameRules after_first_round() const {
    return {plain(), from_contest, first_limit, pack, players, throwers};
  }

  friend constexpr bool operator==(const GameRules& a, const GameRules& b) {
    return a.plain() == b.plain() && a.first_limit == b.first_limit && a.pack == b.pack &&
           a.players == b.players && a.throwers == b.throwers && a.lead == b.lead &&
           a.first_round_limit == b.first_round_limit && a.no_first_transfer == b.no_first_transfer;
  }
};

inline constexpr GameRules kContestSet{kContestRules, true}, kClassicSet{kClassicRules},
    kTransferSet{kTransferRules};
inline constexpr std::array kRuleSets{kContestSet, kClassicSet, kTransferSet};

}  // namespace faceup::core::durak
