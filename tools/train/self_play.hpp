#pragma once

#include <cstdint>

#include "durak/search/solver.hpp"
#include "train/learner.hpp"

namespace faceup::train {

// All that training has reached. Its bytes are the checkpoint.
struct Student {
  std::uint64_t games = 0;
  Learner<learnt::PolicyShape> policy;
  Learner<learnt::CriticShape> critic;
  Learner<learnt::BeliefShape> belief;
};

struct Mean {
  double sum = 0, count = 0;

  void add(double value) {
    sum += value;
    ++count;
  }
  [[nodiscard]] double value() const { return count > 0 ? sum / count : 0; }
};

// What some games have to teach.
struct Lesson {
  Weights<learnt::PolicyShape> policy;
  Weights<learnt::CriticShape> critic;
  Weights<learnt::BeliefShape> belief;
  Mean critic_error;  // squared
  Mean belief_gain;   // over even chances, in nats a hand
};

// Plays the game of `seed` against itself, and adds its slopes to the lesson. Moves that look worse than the
// best by `temperature`, as a part of a won game, are chosen e times less often. What teaches nothing is
// asked of the `rounded` networks, which are faster.
void play_and_learn(const Student& student, const learnt::Networks& rounded, std::uint64_t seed,
                    float temperature, core::durak::Solver& solver, Lesson& lesson);

}  // namespace faceup::train
