#include "fit/course.hpp"

#include <algorithm>
#include <fstream>
#include <future>
#include <memory>
#include <stdexcept>

#include "durak/search/fitting/walker.hpp"
#include "fit/deals.hpp"

namespace faceup::fit {
namespace {

namespace durak = core::durak;
namespace search = durak::search;

constexpr float kRoundsToWarmUp = 10;
constexpr int kStockPercent = 35;  // of the deals

// Returns the errors on the last batch.
template <class Net>
Errors learn_all(Learner<Net>& learner, std::span<const Sample> samples, float pace) {
  Errors errors;
  for (std::size_t batch = 0; batch < Learner<Net>::batches(samples); ++batch)
    errors = learner.learn(samples, batch, pace);
  return errors;
}

template <class Plain>
void write(std::ostream& out, const Plain& value) {
  out.write(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Plain>
void read(std::istream& in, Plain& value) {
  in.read(reinterpret_cast<char*>(&value), sizeof value);
}

}  // namespace

std::vector<Sample> walk_proofs(const model::Weights<model::Large>& weights, std::uint64_t seed,
                                std::size_t count) {
  core::Random random(seed);
  std::vector<Sample> samples;
  samples.reserve(count + search::fitting::kLongestWalk);
  while (samples.size() < count) {
    const auto [rules, position] =
        chance(random, kStockPercent) ? deal_with_stock(random) : open_deal(random);
    const durak::Role prover = chance(random, 50) ? durak::Role::kAttacker : durak::Role::kDefender;
    search::fitting::walk_proof(search::make_node(position, rules, prover),
                                search::make_setting(position, rules), weights, random, samples);
  }
  return samples;
}

Course::Marks Course::take_a_round() {
  if (lesson_.empty()) lesson_ = walk_proofs(large(), 2 * round_, samples_a_round_);
  const auto frozen = std::make_unique<model::Weights<model::Large>>(large());
  std::future<std::vector<Sample>> next =
      std::async(std::launch::async, walk_proofs, std::cref(*frozen), 2 * round_ + 1, samples_a_round_);

  const auto done = static_cast<float>(round_++);
  const float pace = std::min((done + 1) / kRoundsToWarmUp, 1 - done / static_cast<float>(rounds_));
  const Errors large_errors = learn_all(large_, lesson_, pace);
  std::erase_if(lesson_, [](const Sample& sample) { return !sample.for_small; });
  const Errors small_errors = learn_all(small_, lesson_, pace);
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
