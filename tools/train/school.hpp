#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "train/self_play.hpp"

namespace faceup::train {

// Trains a student by self-play, a batch of games at a time.
class School {
 public:
  // The rate of learning falls to nothing, and play grows sharper, towards `planned_games`.
  School(std::uint64_t planned_games, int threads);

  // Returns false if there is no such file. Throws if it is no checkpoint of these networks.
  bool resume(const std::string& path);
  // A run that is killed meanwhile leaves the older file whole.
  void save(const std::string& path) const;

  [[nodiscard]] bool finished() const { return student_->games >= planned_games_; }
  void teach_batch();
  // One line on the games since the last one.
  std::string report();

  [[nodiscard]] const Student& student() const { return *student_; }
  // His networks as the player would have them.
  [[nodiscard]] const learnt::Networks& rounded() const { return *rounded_; }

 private:
  struct Desk {
    std::unique_ptr<Lesson> lesson = std::make_unique<Lesson>();
    core::durak::Solver solver{std::size_t{1} << 20};
  };

  void round_all();

  std::uint64_t planned_games_;
  std::unique_ptr<Student> student_ = std::make_unique<Student>();
  std::unique_ptr<learnt::Networks> rounded_ = std::make_unique<learnt::Networks>();
  std::vector<Desk> desks_;
};

}  // namespace faceup::train
