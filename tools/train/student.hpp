#pragma once

#include <cstdint>

#include "durak/study/series.hpp"
#include "train/learner.hpp"

namespace faceup::train {

// All that training has reached, `ForTwo` or `ForTables`. Its bytes are the checkpoint.
template <class Game>
struct Student {
  std::uint64_t games = 0, planned_games = 0;
  std::uint64_t seed = 0;  // of the run's deals
  Learner<typename Game::Policy> policy;
  Learner<typename Game::Critic> critic;
  Learner<typename Game::Belief> belief;
};

// What some games have to teach.
template <class Game>
struct Lesson {
  Weights<typename Game::Policy> policy;
  Weights<typename Game::Critic> critic;
  Weights<typename Game::Belief> belief;
  core::durak::Series critic_error;  // squared
  core::durak::Series belief_gain;   // over even chances, in nats a hidden card of a hand
};

}  // namespace faceup::train
