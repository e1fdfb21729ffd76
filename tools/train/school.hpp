#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "train/self_play.hpp"

namespace faceup::train {

// Trains a student by self-play, a batch of games at a time.
template <class Game>
class School {
 public:
  // He starts from nothing. The rate of learning falls to nothing, and play grows sharper, towards
  // `planned_games`.
  School(std::uint64_t planned_games, int threads);

  // He starts from these instead, and meets other deals than their own run did.
  void start_from(const learnt::Networks<Game>& networks);
  // Takes up the checkpoint's plan too. Returns false if there is no such file, and throws if it is no
  // checkpoint of these networks.
  bool resume(const std::string& path);
  // A run that is killed meanwhile leaves the older file whole.
  void save(const std::string& path) const;

  [[nodiscard]] bool finished() const { return student_->games >= student_->planned_games; }
  void teach_batch();

  // Of the games since the last call.
  struct Marks {
    double critic_error, belief_gain;
  };
  Marks marks();

  [[nodiscard]] const Student<Game>& student() const { return *student_; }
  // His networks as the player would have them.
  [[nodiscard]] const learnt::Networks<Game>& rounded() const { return *rounded_; }

 private:
  struct Desk {
    std::unique_ptr<Lesson<Game>> lesson = std::make_unique<Lesson<Game>>();
    core::durak::Solver solver{std::size_t{1} << 20};
  };

  void round_all();

  std::unique_ptr<Student<Game>> student_ = std::make_unique<Student<Game>>();
  std::unique_ptr<learnt::Networks<Game>> rounded_ = std::make_unique<learnt::Networks<Game>>();
  std::vector<Desk> desks_;
};

}  // namespace faceup::train
