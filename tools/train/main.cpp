// Trains the player of whole games: see scripts/train and docs/training.md.

#include <iostream>
#include <string>

#include "durak/player/learnt/shapes.hpp"
#include "program.hpp"
#include "train/course.hpp"

int main(int argc, char** argv) try {
  using faceup::core::durak::learnt::ForTables, faceup::core::durak::learnt::ForTwo;
  constexpr int kMostThreads = 16;
  CLI::App app("Trains the player of whole games", "faceup_train");
  faceup::train::Course course{.games = 2'000'000};
  std::string name;
  app.add_option("NETWORKS", name)->required()->check(CLI::IsMember({ForTwo::kName, ForTables::kName}));
  app.add_option("FOLDER", course.folder, "For the checkpoint, the curve and the weights")
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_option("--games", course.games)->check(CLI::PositiveNumber)->capture_default_str();
  app.add_option("--threads", course.threads)->check(CLI::PositiveNumber);
  app.add_option("--deals", course.match_deals, "Of the match that judges the new weights")
      ->check(CLI::Range(20, 10'000'000))
      ->capture_default_str();
  app.add_flag("--anew", course.anew, "Start from nothing, and not from the shipped weights");
  return faceup::tools::run(app, argc, argv, [&] {
    course.threads = std::min(course.threads, kMostThreads);
    name == ForTwo::kName ? course.run<ForTwo>(std::cerr) : course.run<ForTables>(std::cerr);
  });
} catch (const std::exception& error) {
  return faceup::tools::fail(error);
}
