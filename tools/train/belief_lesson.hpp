#pragma once

#include <vector>

#include "durak/player/learnt/view_features.hpp"
#include "durak/player/sampler.hpp"
#include "train/student.hpp"

namespace faceup::train {

// Teaches the belief to make the true layout likely, by the mover's `view` of it. The sampler accounts for
// the sizes of the hands and the rule of the first lead, so the network learns only the rest.
template <class Game>
void teach_belief(const Student<Game>& student, const core::durak::GameState& layout,
                  const core::durak::View& view, Lesson<Game>& lesson) {
  using core::Card, core::durak::Sampler, core::durak::Seat;
  if (view.hidden_in_hands() == 0 || view.knows_all()) return;
  const learnt::ViewFeatures features(view);
  Pass pass(student.belief.weights, features.summary());
  core::durak::CardWeights weights = core::durak::even_weights();
  std::vector<learnt::Features> items;
  for (Seat seat = 1; seat < view.seats(); ++seat) {
    for (const Card card : view.seen[seat].hidden() > 0 ? view.unseen() : core::CardSet{}) {
      const float rating = pass.rate(items.emplace_back(features.of_unseen(card, seat)));
      weights[seat][card.index()] = std::exp(std::clamp(rating, -10.0F, 10.0F));
    }
  }

  const auto chances = Sampler(view, weights).chances();
  auto item = items.begin();
  for (Seat seat = 1; seat < view.seats(); ++seat) {
    if (view.seen[seat].hidden() == 0) continue;
    const double even = static_cast<double>(view.seen[seat].hidden()) / view.unseen().size();
    for (const auto& [card, chance] : chances[seat]) {
      const bool held = layout.hands[(layout.mover + seat) % layout.seats()].contains(card);
      pass.blame(*item++, static_cast<float>(chance - (held ? 1 : 0)), lesson.belief);
      if (held) lesson.belief_gain.add(std::log(std::max(chance, 1e-6) / even));
    }
  }
  pass.finish(lesson.belief);
}

}  // namespace faceup::train
