#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "api/arguments.hpp"
#include "api/context.hpp"
#include "durak/learning/endless_game.hpp"

namespace faceup::core::api {

// Many games, in each of which a learner is to move.
class Batch {
 public:
  static OptionList options();
  // Throws InputError.
  explicit Batch(const Arguments& arguments);

  [[nodiscard]] std::size_t size() const { return games_.size(); }
  [[nodiscard]] int players() const { return games_.front().game().now().seats(); }
  // Each of these throws InputError before the first `reset`.
  [[nodiscard]] const durak::Game& game(std::size_t index) const;
  // A row for each game.
  void observe(float* observations, std::uint8_t* masks) const;

  // Deals every game anew.
  void reset(Context& context);
  // Makes the move with that number in each game. The `rewards` are those of the seats that made them. An
  // illegal one throws InputError, and changes nothing.
  void step(std::span<const std::int64_t> actions, float* rewards, std::uint8_t* done, Context& context);
  // Of the last step, by game and then by seat. They are 0 for a seat that is not the learner's.
  [[nodiscard]] const std::vector<float>& rewards_by_seat() const { return rewards_by_seat_; }

 private:
  void check_dealt() const;
  [[nodiscard]] durak::Move checked_action(std::size_t index, std::int64_t action) const;

  durak::Opponent opponent_;
  std::vector<durak::EndlessGame> games_;
  std::vector<float> rewards_by_seat_;
  bool dealt_ = false;
};

// From 1 for a player who is not the fool, to -1 for the only one.
constexpr float reward_for(double score) { return static_cast<float>(2 * score - 1); }

}  // namespace faceup::core::api
