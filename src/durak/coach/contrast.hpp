#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "durak/coach/course.hpp"
#include "durak/coach/verdict.hpp"

namespace faceup::core::durak {

// The played move and a better one, each played out in the same layouts.
class Contrast {
 public:
  struct Sample {
    GameState layout;
    Course played, better;
    double played_result, better_result;

    [[nodiscard]] double loss() const { return better_result - played_result; }
  };
  // Means over the layouts.
  struct Difference {
    double played = 0, better = 0;
    bool sure = false;  // it is not by chance
  };
  // Of the layouts in which the played move has more of an event.
  struct Excess {
    double share = 0;
    double net_share = 0;           // less that of those in which it has less
    double loss = 0;                // the part of a win that is lost in them
    double played = 0, better = 0;  // the mean amounts, over all layouts
    Card card{};                    // the one that most often makes the difference, if the event has cards
  };
  // A hidden card in whose one place nearly all of the loss lies.
  struct DecidingCard {
    Card card;
    std::optional<Seat> holder;  // or else it is in no hand
    double chance = 0;
    double played = 0, better = 0;  // the scores if it is there

    [[nodiscard]] bool fits(const GameState& layout) const { return layout.holder_of(card) == holder; }
  };

  Contrast(const Choice& choice, const std::vector<Move>& better, const Care& care, Budget& budget);

  [[nodiscard]] Difference difference(Fact fact, Horizon horizon) const;
  [[nodiscard]] Excess excess(Event event) const;
  [[nodiscard]] std::optional<DecidingCard> deciding_card() const;
  // One that shows the loss, and is not the worst. With a `card`, one in which that lies where it decides.
  [[nodiscard]] const Sample& typical(const std::optional<DecidingCard>& card) const;

 private:
  // Gives it its scores. Returns by how many standard errors more is lost with it, or 0 if it does not
  // decide.
  double weigh(DecidingCard& guess) const;

  const Choice& choice_;
  std::vector<Sample> samples_;
};

}  // namespace faceup::core::durak
