#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "blackjack/round.hpp"

namespace faceup::core::blackjack {

// One way for a round to end.
struct Ending {
  std::size_t end = 0;  // the next unused card
  Money gain = 0;
  // Of two endings with one gain, the higher merit is the plainer play. It also holds the plan.
  std::int64_t merit = 0;
  bool insured = false;

  [[nodiscard]] Plan plan() const;
};

// Finds the plays of a round that can matter to a shoe: for each card at which the round can end, the
// best and then plainest play is among them. A play that the deck cannot finish is none, except to stand on
// the first two cards, which voids the round. So there is always an ending.
//
// Split hands are not multiplied out. Between two hands, the future depends only on the next card, the
// number of hands and what they need of the dealer; and what the finished hands are worth depends only on
// the dealer's final total. So plays that meet in such a stage are merged, keeping the best for each total.
class RoundSearch {
 public:
  RoundSearch(DeckView deck, const Rules& rules) : deck_(deck), rules_(rules) {}

  // The deal itself must be there. The result lasts until the next call.
  const std::vector<Ending>& endings(std::size_t start);

 private:
  // The dealer's 17 to 21, a bust, and a natural that comes after the play.
  static constexpr std::size_t kBustColumn = 5, kNaturalColumn = 6;
  using Merits = std::array<std::int64_t, kNaturalColumn + 1>;

  // What the finished hands need of the dealer: nothing if all have bust, his second card to settle a
  // charlie, or his whole play.
  enum class Need : std::uint8_t { kNothing, kSecondCard, kPlay };
  static constexpr std::size_t kNeeds = 3;

  struct Stage {
    int hands = 1, finished = 0;
    std::size_t next = 0;
    Need need = Need::kNothing;
  };
  struct Slot {
    bool reached = false;
    Merits merits{};
  };

  std::vector<Slot>& layer(int hands, int finished);
  void leave_layer(int hands, int finished);
  void play_hand(Stage stage, Rank first, Rank second, const Merits& merits);
  void finish_hand(Stage stage, Hand hand, Step step, const Merits& merits);
  void reach(const Stage& stage, const Merits& merits);
  void finish_round(const Stage& stage, const Merits& merits);
  void end_without_dealer(const Ending& ending);
  void end_with_dealer(const Ending& ending, bool dealer_has_natural);

  DeckView deck_;
  Rules rules_;
  std::size_t start_ = 0;
  // By hands and finished hands, then by the cards drawn and the need.
  std::array<std::array<std::vector<Slot>, kMostHands + 1>, kMostHands> layers_{};
  std::vector<Ending> endings_;
};

}  // namespace faceup::core::blackjack
