#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "durak/player/sampler.hpp"

namespace faceup::core::durak {

inline constexpr int kLowestLevel = 1, kHighestLevel = 5;

// The search over made-up layouts, for one choice. Work is counted in steps, never by the clock, so that a
// seed decides the move.
struct Effort {
  std::uint64_t steps = 0;       // with none, the policy alone chooses
  int rounds = 1;                // that a roll-out plays, this one included
  std::uint64_t end_nodes = 0;   // the solver's, where a roll-out reaches the end of the stock
  std::uint64_t open_nodes = 0;  // and for a made-up layout as it is, as if both players knew it
};

// How a player thinks.
struct Method {
  // The solver's nodes for a game of which all is known.
  std::uint64_t exact_nodes = 0;
  std::uint64_t table_exact_nodes = exact_nodes;  // and for the last two of a table
  // At most so many with more than 20 cards. A few such endings would take most of a match's time, unsolved.
  std::uint64_t large_ending_nodes = table_exact_nodes;
  // With at most 3 cards in the stock, at most 8, at most 12, and more.
  std::array<Effort, 4> efforts{};
  // At a table: once the stock is gone, with three left and with more; and before that.
  std::array<Effort, 3> table_efforts{};
  // A larger table gets fewer steps, since more of its choices come after the stock, and cost more.
  int seats_at_full_effort = kMostPlayers;
  // Of the steps. With transfers a view has more moves, and a race is decided later.
  int percent_with_transfers = 100;
  // At least so many `end_nodes` at a table where he knows every card. The same few endings then come up
  // again and again, so the critic's errors in them do not even out.
  std::uint64_t known_table_nodes = 0;
  Sampler::Belief belief = Sampler::Belief::kLearnt;

  // A person's slips.
  double habit = 0;        // the gain that it takes, on average, to make him depart from one
  bool forgetful = false;  // of the discards, and of what the other player picked up

  [[nodiscard]] std::uint64_t exact_nodes_for(const View& view) const {
    const std::uint64_t nodes = view.at_table() ? table_exact_nodes : exact_nodes;
    return view.cards_in_play() > 20 ? std::min(nodes, large_ending_nodes) : nodes;
  }
  [[nodiscard]] Effort effort_for(const View& view) const {
    const int stock = view.stock_size;
    Effort effort = view.two_left() ? efforts[int{stock > 3} + int{stock > 8} + int{stock > 12}]
                                    : table_efforts[stock > 0 ? 2 : int{view.players_left() > 3}];
    if (view.rules.transfers) effort.steps = effort.steps * percent_with_transfers / 100;
    if (!view.two_left() && view.seats() > seats_at_full_effort)
      effort.steps = effort.steps * seats_at_full_effort / view.seats() * seats_at_full_effort / view.seats();
    if (known_table_nodes > effort.end_nodes && !view.two_left() && view.knows_all())
      effort.end_nodes = known_table_nodes;
    return effort;
  }
};

// `level` is from kLowestLevel to kHighestLevel.
Method method_of(int level);
// That of hints and reviews. It has fewer steps than the highest level, since a review asks about every move.
Method advising_method();

}  // namespace faceup::core::durak
