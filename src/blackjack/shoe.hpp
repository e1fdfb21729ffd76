#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "blackjack/round.hpp"

namespace faceup::core::blackjack {

inline constexpr std::size_t kLongestShoe = 1'000'000;

// A round of the best play, in a few bytes; `Shoe::round` spells it out.
struct Choice {
  std::size_t start = 0;
  Plan plan{};
  // Another play gains more in this round, and every such play less over the shoe.
  bool sacrifice = false;
};

// The best play through a shoe. Among equal plays each round takes the largest gain at once, then
// avoids a void, then has the fewest doubles, splits, surrenders and insurances, then the fewest draws.
struct Shoe {
  Deck deck{};
  Rules rules{};
  Money profit = 0;
  std::vector<Choice> choices{};

  [[nodiscard]] Round round(const Choice& choice) const {
    return play_round(deck, choice.start, choice.plan, rules);
  }
};

// Takes time and memory linear in the deck. Throws InputError for a deck of under four cards or over
// kLongestShoe, and for rules that make no sense.
Shoe solve_shoe(Deck deck, const Rules& rules);
// The same, but it asks `go_on` now and then, and is empty after a no.
std::optional<Shoe> solve_shoe(Deck deck, const Rules& rules, const std::function<bool()>& go_on);

}  // namespace faceup::core::blackjack
