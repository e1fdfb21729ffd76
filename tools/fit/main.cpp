// Fits the weights of the search's estimates: see scripts/fit.

#include <charconv>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string_view>

#include "fit/course.hpp"
#include "fit/writer.hpp"

namespace faceup::fit {
namespace {

constexpr const char* kUsage =
    "usage: faceup_fit ROUNDS FOLDER\n"
    "Goes on from FOLDER/checkpoint if there is one, and ends by writing small.inc and large.inc beside "
    "it.\n";
constexpr std::size_t kSamplesARound = 1 << 17;
constexpr std::uint64_t kRoundsACheckpoint = 50;

template <class Net>
void write_file(const model::Weights<Net>& weights, const std::filesystem::path& path) {
  std::ofstream out(path);
  write_weights(weights, out);
  out.close();
  if (!out) throw std::runtime_error("cannot write " + path.string());
}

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
  write_file(course.small(), folder / "small.inc");
  write_file(course.large(), folder / "large.inc");
}

// 0 if it is none.
std::uint64_t number(std::string_view word) {
  const char* const end = word.data() + word.size();
  std::uint64_t value = 0;
  return std::from_chars(word.data(), end, value).ptr == end ? value : 0;
}

}  // namespace
}  // namespace faceup::fit

int main(int argc, char** argv) {
  const std::uint64_t rounds = argc == 3 ? faceup::fit::number(argv[1]) : 0;
  if (rounds == 0) {
    std::cerr << faceup::fit::kUsage;
    return 2;
  }
  try {
    faceup::fit::fit(rounds, argv[2]);
  } catch (const std::exception& error) {
    std::cerr << "faceup_fit: " << error.what() << '\n';
    return 2;
  }
  return 0;
}
