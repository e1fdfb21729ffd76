// Trains the player of whole games: see scripts/train and docs/play.md.

#include <chrono>
#include <iostream>
#include <string>

#include "nets/weight_file.hpp"
#include "program.hpp"
#include "train/school.hpp"

namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds kBetweenCheckpoints{30};

void train(std::uint64_t games, int threads, const std::string& checkpoint, const std::string& weights) {
  faceup::train::School school(games, threads);
  if (school.resume(checkpoint)) std::cerr << "going on after " << school.student().games << " games\n";
  for (Clock::time_point saved = Clock::now(); !school.finished();) {
    school.teach_batch();
    if (!school.finished() && Clock::now() - saved < kBetweenCheckpoints) continue;
    school.save(checkpoint);
    saved = Clock::now();
    std::cerr << school.report() << '\n';
  }
  faceup::tools::write_file(weights, faceup::core::nets::file_of(school.rounded()));
}

}  // namespace

int main(int argc, char** argv) try {
  constexpr int kMostThreads = 16;
  CLI::App app("Trains the player of whole games", "faceup_train");
  std::uint64_t games = 0;
  int threads = 0;
  std::string checkpoint, weights;
  app.add_option("GAMES", games)->required()->check(CLI::PositiveNumber);
  app.add_option("THREADS", threads)->required()->check(CLI::PositiveNumber);
  app.add_option("CHECKPOINT", checkpoint, "From which a run goes on")->required();
  app.add_option("WEIGHTS", weights, "The file to write")->required();
  return faceup::tools::run(app, argc, argv,
                            [&] { train(games, std::min(threads, kMostThreads), checkpoint, weights); });
} catch (const std::exception& error) {
  return faceup::tools::fail(error);
}
