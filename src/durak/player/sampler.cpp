#include "durak/player/sampler.hpp"

#include "durak/player/learnt/opinions.hpp"

namespace faceup::core::durak {

Sampler::Sampler(const View& view, Belief belief)
    : view_(view),
      odds_(belief == Belief::kLearnt ? learnt::card_weights(view)
                                      : std::vector<double>(view.unseen().size(), 1),
            view.hidden_in_hands()) {
  for (const Card card : view.unseen()) unseen_.push_back(card);
}

Sampler::Order Sampler::order(Random& random) const {
  const HandOdds::Held held = odds_.sample(random);
  Order cards{};
  std::size_t in_hand = 0, elsewhere = held.count();
  for (std::size_t i = 0; i < unseen_.size(); ++i) cards[held[i] ? in_hand++ : elsewhere++] = unseen_[i];
  random.shuffle(std::span(cards).subspan(in_hand, elsewhere - in_hand));
  return cards;
}

std::vector<CardChance> Sampler::chances() const {
  std::vector<CardChance> result;
  for (const double chance : odds_.chances()) result.push_back({unseen_[result.size()], chance});
  return result;
}

}  // namespace faceup::core::durak
