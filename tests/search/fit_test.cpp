#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include "fit/course.hpp"

namespace faceup::fit {
namespace {

using core::nets::file_of;

// The mean errors of the weights as the search uses them.
template <class Net>
Errors errors_of(const model::Weights<Net>& weights, const std::vector<Sample>& samples) {
  Errors sums;
  for (const Sample& sample : samples) {
    const model::Prediction said = predict(weights, sample.node, sample.setting());
    const auto& target = sample.target;
    sums.chance += std::abs(1 / (1 + std::exp(-said.odds)) - target.chance);
    sums.work +=
        std::abs(target.chance > 0.5F ? said.win_work - target.win_work : said.loss_work - target.loss_work);
  }
  const auto count = static_cast<double>(samples.size());
  return {sums.chance / count, sums.work / count};
}

template <class Net>
void expect_to_learn(const std::vector<Sample>& samples, int times) {
  Learner<Net> learner;
  const Errors before = errors_of(learner.rounded(), samples);
  for (int i = 0; i < times; ++i) learner.learn(samples, 0, 1);
  const Errors after = errors_of(learner.rounded(), samples);
  EXPECT_LT(after.chance, before.chance / 2);
  EXPECT_LT(after.work, before.work / 2);
}

TEST(Fitting, LearnsItsSamples) {
  std::vector<Sample> samples = walk_proofs(model::shipped<model::Large>(), 1, 600);
  expect_to_learn<model::Large>(samples, 50);
  std::erase_if(samples, [](const Sample& sample) { return !sample.for_small; });
  expect_to_learn<model::Small>(samples, 150);
}

// If the walks or the features had changed since the fit, the shipped weights would be far from their
// targets.
TEST(Fitting, HasLittleLeftToTeachTheShippedWeights) {
  const Errors errors = errors_of(model::shipped<model::Large>(),
                                  walk_proofs(model::shipped<model::Large>(), 1'000'000, 10'000));
  EXPECT_LT(errors.chance, 0.08);
  EXPECT_LT(errors.work, 0.9);
}

TEST(Fitting, WritesTheCompiledWeightsAsTheirFilesHaveThem) {
  const auto file = [](const std::string& name) {
    std::ifstream in(FACEUP_SOURCE_DIR "/src/nets/weights/" + name, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(in), {});
  };
  EXPECT_TRUE(file_of(model::shipped<model::Small>()) == file("small.bin"));
  EXPECT_TRUE(file_of(model::shipped<model::Large>()) == file("large.bin"));
}

TEST(Fitting, GoesOnFromACheckpointAndRefusesOneThatIsCut) {
  const std::filesystem::path checkpoint = std::filesystem::current_path() / "fit_test.checkpoint";
  Course first(3, 500), second(3, 500);
  first.take_a_round();
  first.take_a_round();
  first.save(checkpoint);
  EXPECT_FALSE(file_of(first.large()) == file_of(second.large()));
  second.load(checkpoint);
  EXPECT_TRUE(file_of(first.large()) == file_of(second.large()));
  EXPECT_TRUE(file_of(first.small()) == file_of(second.small()));
  EXPECT_FALSE(second.over());
  second.take_a_round();
  EXPECT_TRUE(second.over());

  std::filesystem::resize_file(checkpoint, 1000);
  EXPECT_THROW(second.load(checkpoint), std::runtime_error);
  std::filesystem::remove(checkpoint);
}

}  // namespace
}  // namespace faceup::fit
