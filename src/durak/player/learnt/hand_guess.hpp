#pragma once

#include "durak/game/view.hpp"

namespace faceup::core::durak::learnt {

// A rough idea of one other hand, or of several as one, from the evidence alone. It is for features, which
// have no time to ask the belief.
class HandGuess {
 public:
  HandGuess() = default;
  HandGuess(const View& view, Seat seat, CardSet unseen);
  void add(const HandGuess& other);

  [[nodiscard]] CardSet known() const { return known_; }
  // The unseen cards, but for those that he has shown a strong sign of lacking.
  [[nodiscard]] CardSet likely() const { return likely_; }
  // No sign against an unseen card, a weak one or a strong one.
  [[nodiscard]] int doubt(Card card) const {
    return 2 - int{likely_.contains(card)} - int{clear_.contains(card)};
  }

  // Whether he holds one of these: from 0 for surely not, to kSure.
  static constexpr int kLikelihoods = 6, kSure = kLikelihoods - 1;
  [[nodiscard]] int likelihood(CardSet cards) const {
    if (!(cards & known_).empty()) return kSure;
    const int tenths = 10 * hidden_ * weight_of(cards);  // of a card that he is expected to hold, by `total_`
    return int{!(cards & possible_).empty()} + int{tenths > 3 * total_} + int{tenths > 6 * total_} +
           int{tenths > 11 * total_};
  }

 private:
  [[nodiscard]] int weight_of(CardSet cards) const {
    return (cards & likely_).size() + (cards & clear_).size();
  }

  CardSet known_, possible_, likely_, clear_;  // each of the last three lies within the one before
  int hidden_ = 0, total_ = 0;
};

}  // namespace faceup::core::durak::learnt
