// Fits the weights of the search's estimates: see scripts/fit.

#include <filesystem>
#include <iostream>
#include <string>

#include "fit/course.hpp"
#include "program.hpp"
#include "write_file.hpp"

namespace faceup::fit {
namespace {

constexpr std::size_t kSamplesARound = 1 << 17;
constexpr std::uint64_t kRoundsACheckpoint = 50;

std::ostream& operator<<(std::ostream& out, const Errors& errors) {
  return out << errors.chance << " in the chance, " << errors.work << " in the work";
}

void fit(std::uint64_t rounds, const std::filesystem::path& folder) {
  const std::filesystem::path checkpoint = folder / "checkpoint";
  std::filesystem::create_directories(folder);
  Course course(rounds, kSamplesARound);
  if (std::filesystem::exists(checkpoint)) course.load(checkpoint);
  while (!course.over()) {
    const Course::Marks marks = course.take_a_round();
    if (course.round() % kRoundsACheckpoint != 0 && !course.over()) continue;
    course.save(checkpoint);
    std::cout << "round " << course.round() << ": the small network is off by " << marks.small
              << "; the large one by " << marks.large << '\n'
              << std::flush;
  }
  tools::write_file(folder / "small.bin", core::nets::file_of(course.small()));
  tools::write_file(folder / "large.bin", core::nets::file_of(course.large()));
}

}  // namespace
}  // namespace faceup::fit

int main(int argc, char** argv) try {
  CLI::App app("Fits the networks of the search", "faceup_fit");
  std::uint64_t rounds = 0;
  std::string folder;
  app.add_option("ROUNDS", rounds)->required()->check(CLI::PositiveNumber);
  app.add_option("FOLDER", folder, "For the checkpoint, from which a run goes on, and the weights")
      ->required();
  return faceup::tools::run(app, argc, argv, [&] { faceup::fit::fit(rounds, folder); });
} catch (const std::exception& error) {
  return faceup::tools::fail(error);
}
