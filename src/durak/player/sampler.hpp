#pragma once

#include <array>
#include <optional>
#include <vector>

#include "durak/game/opening.hpp"
#include "durak/game/state.hpp"
#include "durak/player/hand_odds.hpp"

namespace faceup::core::durak {

struct CardChance {
  Card card;
  double chance = 0;
};

// Makes up layouts that fit a view, and its rule of the first lead.
class Sampler {
 public:
  enum class Belief : std::uint8_t {
    kEven,    // every layout is as likely as any other
    kLearnt,  // by what players keep, and by the others' moves
  };

  // `view` must be possible, and outlive this.
  Sampler(const View& view, Belief belief);
  Sampler(const View& view, const CardWeights& weights);

  // The unseen cards in an order that a GameState lays out.
  using Order = std::array<Card, kCardCount>;
  [[nodiscard]] Order order(Random& random) const;
  [[nodiscard]] GameState sample(Random& random) const { return {view_, order(random)}; }
  // For each other seat and each unseen card, from the lowest, the chance that he holds it.
  [[nodiscard]] BySeat<std::vector<CardChance>> chances() const;

 private:
  // A premise, with the cards that it leaves open and the places for them. Seat 0 stands for all places
  // outside the hands.
  struct Case {
    Premise premise;
    CardSet cards;
    BySeat<int> places;
    std::optional<HandOdds> first_odds{};  // of the first hand that has a place
  };

  [[nodiscard]] Case case_of(const Premise& premise) const;
  [[nodiscard]] const Case& pick(Random& random) const;
  [[nodiscard]] double weight(const Case& each, Seat seat, Card card) const;
  // For a hand that picks from `cards`, once the seats before it have.
  [[nodiscard]] HandOdds odds_of(const Case& each, Seat seat, CardSet cards) const;
  [[nodiscard]] CardWeights chances_in(const Case& each) const;

  const View& view_;
  CardWeights weights_;
  std::vector<Case> cases_;  // their weights add up to 1
};

}  // namespace faceup::core::durak
