#pragma once

#include <optional>

#include "durak/player/learnt/layout_features.hpp"
#include "durak/player/learnt/opinions.hpp"
#include "train/student.hpp"

namespace faceup::train {

// The critic's opinion of a layout between two rounds, from which it can learn.
template <class Game>
class Opinion {
 public:
  using Scores = core::durak::Scores;

  // `stock` is the stock before the last draw.
  Opinion(const Student<Game>& student, const core::durak::GameState& layout, core::CardSet stock) {
    core::durak::BySeat<double> logarithms{};
    for (core::durak::Seat seat = 0; seat < layout.seats(); ++seat) {
      if (!learnt::is_rated(layout, seat)) continue;
      logarithms[seat] = passes_[seat]
                             .emplace(student.critic.weights, learnt::layout_features(layout, seat, stock))
                             .rate({});
    }
    scores_ = learnt::scores_by_weight(layout, logarithms);
  }

  [[nodiscard]] const Scores& scores() const { return scores_; }

  void correct(const Scores& truth, Lesson<Game>& lesson) {
    for (std::size_t seat = 0; seat < passes_.size(); ++seat) {
      auto& pass = passes_[seat];
      if (!pass) continue;
      const double error = truth[seat] - scores_[seat];
      pass->blame({}, static_cast<float>(error), lesson.critic);
      pass->finish(lesson.critic);
      lesson.critic_error.add(error * error);
    }
  }

 private:
  core::durak::BySeat<std::optional<Pass<typename Game::Critic>>> passes_;
  Scores scores_{};
};

}  // namespace faceup::train
