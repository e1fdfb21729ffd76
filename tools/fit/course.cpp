#include "fit/course.hpp"

#include <algorithm>
#include <fstream>
#include <future>
#include <memory>
#include <stdexcept>

#include "fit/walker.hpp"

namespace faceup::fit {
namespace {

constexpr float kRoundsToWarmUp = 10;

template <class Plain>
void write(std::ostream& out, const Plain& value) {
  out.write(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Plain>
void read(std::istream& in, Plain& value) {
  in.read(reinterpret_cast<char*>(&value), sizeof value);
}

}  // namespace

Course::Marks Course::take_a_round() {
  if (lesson_.empty()) lesson_ = walk_proofs(large(), 2 * round_, samples_a_round_);
  const auto frozen = std::make_unique<model::Weights<model::Large>>(large());
  std::future<std::vector<Sample>> next =
      std::async(std::launch::async, walk_proofs, std::cref(*frozen), 2 * round_ + 1, samples_a_round_);

  const auto done = static_cast<float>(round_++);
  const float pace = std::min((done + 1) / kRoundsToWarmUp, 1 - done / static_cast<float>(rounds_));
  const Errors large_errors = large_.learn(lesson_, pace);
  std::erase_if(lesson_, [](const Sample& sample) { return !sample.for_small; });
  const Errors small_errors = small_.learn(lesson_, pace);
  lesson_ = next.get();
  return {small_errors, large_errors};
}

void Course::save(const std::filesystem::path& checkpoint) const {
  std::filesystem::path draft = checkpoint;
  std::ofstream out(draft += ".new", std::ios::binary);
  write(out, round_);
  write(out, small_.state());
  write(out, large_.state());
  out.close();
  if (!out) throw std::runtime_error("cannot write " + draft.string());
  std::filesystem::rename(draft, checkpoint);
}

void Course::load(const std::filesystem::path& checkpoint) {
  const auto small_state = std::make_unique<Learner<model::Small>::State>();
  const auto large_state = std::make_unique<Learner<model::Large>::State>();
  std::uint64_t saved_round = 0;
  std::ifstream in(checkpoint, std::ios::binary);
  read(in, saved_round);
  read(in, *small_state);
  read(in, *large_state);
  if (!in || in.peek() != std::ifstream::traits_type::eof())
    throw std::runtime_error(checkpoint.string() +
                             " is no checkpoint of these networks: remove it to start anew");
  round_ = saved_round;
  small_.restore(*small_state);
  large_.restore(*large_state);
  lesson_.clear();
}

}  // namespace faceup::fit
