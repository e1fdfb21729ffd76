#include "train/school.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "train/at_once.hpp"
#include "train/rounding.hpp"

namespace faceup::train {
namespace {

constexpr std::uint64_t kBatch = 256;
constexpr double kWarmUpGames = 10'000;
constexpr float kPolicyRate = 0.0018F, kCriticRate = 0.0014F, kBeliefRate = 0.001F;
constexpr float kFirstTemperature = 0.008F, kLastTemperature = 0.003F;

template <class Shape>
void move_slopes(Weights<Shape>& from, Weights<Shape>& to) {
  const std::span<float> source = from.flat(), target = to.flat();
  for (std::size_t i = 0; i < source.size(); ++i) target[i] += std::exchange(source[i], 0);
}

}  // namespace

template <class Game>
School<Game>::School(std::uint64_t planned_games, int threads) : desks_(threads) {
  student_->planned_games = planned_games;
  core::Random random(0);
  student_->policy.randomise(random);
  student_->critic.randomise(random);
  student_->belief.randomise(random);
  round_all();
}

template <class Game>
void School<Game>::start_from(const learnt::Networks<Game>& networks) {
  make_real(networks.policy, student_->policy.weights);
  make_real(networks.critic, student_->critic.weights);
  make_real(networks.belief, student_->belief.weights);
  student_->seed = std::hash<std::string>()(core::nets::file_of(networks));
  round_all();
}

template <class Game>
void School<Game>::round_all() {
  round_off(student_->policy.weights, rounded_->policy);
  round_off(student_->critic.weights, rounded_->critic);
  round_off(student_->belief.weights, rounded_->belief);
}

template <class Game>
bool School<Game>::resume(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return false;
  if (std::filesystem::file_size(path) != sizeof *student_ ||
      !file.read(reinterpret_cast<char*>(student_.get()), sizeof *student_)) {
    throw std::runtime_error(path + " is no checkpoint of these networks: remove it to start anew");
  }
  round_all();
  return true;
}

template <class Game>
void School<Game>::save(const std::string& path) const {
  const std::string draft = path + ".new";
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(student_.get()), sizeof *student_);
  file.close();
  if (!file) throw std::runtime_error("cannot write " + draft);
  std::filesystem::rename(draft, path);
}

template <class Game>
void School<Game>::teach_batch() {
  const auto games = static_cast<double>(student_->games);
  const auto left = static_cast<float>(1 - games / static_cast<double>(student_->planned_games));
  const float temperature = kLastTemperature + left * (kFirstTemperature - kLastTemperature);
  const std::uint64_t batch = std::min(kBatch, student_->planned_games - student_->games);
  const auto work = [&](std::size_t desk) {
    for (std::uint64_t game = desk; game < batch; game += desks_.size()) {
      // Each deal's own seed is drawn from this one, so it is none of the small seeds that matches use.
      const std::uint64_t seed = core::Random(student_->seed + student_->games + game).next();
      play_and_learn(*student_, *rounded_, seed, temperature, desks_[desk].solver, *desks_[desk].lesson);
    }
  };
  at_once(desks_.size(), work);

  Lesson<Game>& lesson = *desks_.front().lesson;
  for (std::size_t desk = 1; desk < desks_.size(); ++desk) {
    move_slopes(desks_[desk].lesson->policy, lesson.policy);
    move_slopes(desks_[desk].lesson->critic, lesson.critic);
    move_slopes(desks_[desk].lesson->belief, lesson.belief);
  }
  const float pace = std::min(static_cast<float>((games + kBatch) / kWarmUpGames), left);
  student_->policy.step(lesson.policy, pace * kPolicyRate);
  student_->critic.step(lesson.critic, pace * kCriticRate);
  student_->belief.step(lesson.belief, pace * kBeliefRate);
  round_all();
  student_->games += batch;
}

template <class Game>
typename School<Game>::Marks School<Game>::marks() {
  Lesson<Game>& lesson = *desks_.front().lesson;
  return {std::sqrt(std::exchange(lesson.critic_error, {}).mean()),
          std::exchange(lesson.belief_gain, {}).mean()};
}

template class School<learnt::ForTwo>;
template class School<learnt::ForTables>;

}  // namespace faceup::train
