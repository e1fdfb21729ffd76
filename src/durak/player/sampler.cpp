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

GameState Sampler::sample(Random& random) const {
  const std::vector<bool> held = odds_.sample(random);
  std::vector<Card> cards, rest;
  cards.reserve(unseen_.size());
  rest.reserve(unseen_.size());
  for (std::size_t i = 0; i < unseen_.size(); ++i) (held[i] ? cards : rest).push_back(unseen_[i]);
  random.shuffle(rest);
  cards.insert(cards.end(), rest.begin(), rest.end());
  return {view_, cards};
}

std::vector<CardChance> Sampler::chances() const {
  std::vector<CardChance> result;
  for (const double chance : odds_.chances()) result.push_back({unseen_[result.size()], chance});
  return result;
}

}  // namespace faceup::core::durak
