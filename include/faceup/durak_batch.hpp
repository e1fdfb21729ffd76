#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "faceup/durak_game.hpp"

// Many games at once, for a program that learns. An action is a move's number. docs/learning.md has the
// layout of an observation.
namespace faceup::durak {

// A new layout gets a new version.
inline constexpr int kObservationVersion = 1, kObservationSize = 769;

struct ObservationPart {
  std::string_view name;
  int start, size;
};
FACEUP_API std::vector<ObservationPart> observation_parts();

// Writes kObservationSize numbers from 0 to 1.
FACEUP_API void observe(const View& view, float* observation);

// From 1 for a player who is not the fool, to -1 for the only one.
FACEUP_API float reward_for(double score);

// Each of its games waits for a move of the learner's, and is dealt anew when it ends. One thread at a time
// may use it. A watcher that stops a call only ends a level's thinking, so the games stay whole.
class FACEUP_API Batch {
 public:
  // The options are count (1 unless set), seed, a Game's rules, and opponent: "cheapest", which it is unless
  // set, a level, or "self", with which the learner plays every seat.
  explicit Batch(const Options& options = {});
  Batch(const Batch& other);
  Batch& operator=(const Batch& other);
  ~Batch();

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] int players() const;

  // Deals every game anew. All that follows needs a first call of it.
  void reset(const Watcher& watcher = {});
  // For the seat to move in each game: kObservationSize numbers, and kMoveNumbers bytes that are 1 for a
  // legal move.
  void observe(float* observations, std::uint8_t* masks) const;
  // Takes an action for each game, and writes for each the reward of the seat that took it, which is 0 until
  // the game is `done`. An illegal action throws InputError, which names the game, and changes nothing.
  void step(const std::vector<std::int64_t>& actions, float* rewards, std::uint8_t* done,
            const Watcher& watcher = {});

  // The seat to move in each game.
  [[nodiscard]] std::vector<int> seats() const;
  // Of the last step, by game and then by seat. They are 0 for a seat that is not the learner's.
  [[nodiscard]] std::vector<float> rewards_by_seat() const;
  // A copy, which has every card.
  [[nodiscard]] Game game(int index) const;

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

}  // namespace faceup::durak
