#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "durak/search/fitting/learner.hpp"

namespace faceup::fit {

namespace model = core::durak::search::model;
using core::durak::search::fitting::Errors, core::durak::search::fitting::Learner,
    core::durak::search::fitting::Sample;

// At least `count` samples, from walks down the proofs of random deals.
std::vector<Sample> walk_proofs(const model::Weights<model::Large>& weights, std::uint64_t seed,
                                std::size_t count);

// The fitting of both networks, in rounds. In each they learn from the walks of the round before, while a
// second thread makes the next walks. So a round depends on the weights alone, and not on which thread is
// faster.
class Course {
 public:
  struct Marks {
    Errors small, large;
  };

  Course(std::uint64_t rounds, std::size_t samples_a_round)
      : rounds_(rounds), samples_a_round_(samples_a_round) {}

  [[nodiscard]] std::uint64_t round() const { return round_; }
  [[nodiscard]] bool over() const { return round_ >= rounds_; }
  Marks take_a_round();

  [[nodiscard]] const model::Weights<model::Small>& small() const { return small_.rounded(); }
  [[nodiscard]] const model::Weights<model::Large>& large() const { return large_.rounded(); }

  // A checkpoint is read only by the build that wrote it.
  void save(const std::filesystem::path& checkpoint) const;
  void load(const std::filesystem::path& checkpoint);

 private:
  std::uint64_t rounds_, round_ = 0;
  std::size_t samples_a_round_;
  Learner<model::Small> small_;
  Learner<model::Large> large_;
  std::vector<Sample> lesson_;
};

}  // namespace faceup::fit
