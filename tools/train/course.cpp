#include "train/course.hpp"

#include <chrono>
#include <fstream>
#include <iomanip>

#include "train/exam.hpp"
#include "train/school.hpp"
#include "write_file.hpp"

namespace faceup::train {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds kBetweenCheckpoints{30};
constexpr std::uint64_t kPointsOfCurve = 20;
// The curve's deals are not those of the last match, which so cannot have been picked for.
constexpr std::uint64_t kCurveSeed = 1, kMatchSeed = 2;

std::ostream& operator<<(std::ostream& out, const Lead& lead) {
  return out << std::showpos << 100 * lead.gain << std::noshowpos << " ± " << 100 * lead.margin << " points";
}

template <class Game>
void add_to_curve(School<Game>& school, const Lead& lead, const std::filesystem::path& path,
                  std::ostream& log) {
  const auto [critic_error, belief_gain] = school.marks();
  const std::uint64_t games = school.student().games;
  std::ofstream(path, std::ios::app) << games << '\t' << lead.gain << '\t' << lead.margin << '\t'
                                     << critic_error << '\t' << belief_gain << '\n';
  log << games << " of " << school.student().planned_games << " games: " << lead << "; the critic's error "
      << 100 * critic_error << " points\n"
      << std::flush;
}

}  // namespace

template <class Game>
bool Course::run(std::ostream& log) const {
  using Networks = learnt::Networks<Game>;
  const auto file = [this](const char* ending) { return (folder / Game::kName).concat(ending); };
  const bool has_shipped = core::nets::find_shipped(Game::kName, sizeof(Networks)) != nullptr;
  log << std::fixed << std::setprecision(2) << "The networks for " << Game::kName;
  School<Game> school(games, threads);
  const Student<Game>& student = school.student();
  if (school.resume(file(".checkpoint"))) {
    log << " go on from " << file(".checkpoint") << ", after " << student.games << " of its "
        << student.planned_games << " games.";
  } else {
    if (has_shipped && !anew) school.start_from(core::nets::shipped<Networks>());
    log << (has_shipped && !anew ? " start from the shipped weights." : " start from nothing.");
    tools::write_file(file(".tsv"), "games\tgain\tmargin\tcritic_error\tbelief_gain\n");
  }
  log << (has_shipped ? " They are measured against the shipped weights.\n"
                      : " The shipped weights have another shape, so they are measured against `cheapest`.\n")
      << std::flush;

  const Exam exam{Game::kAtTable, learnt::Mind(school.rounded()),
                  has_shipped ? std::optional(learnt::Mind()) : std::nullopt};
  const auto point = [&student] { return student.games * kPointsOfCurve / student.planned_games; };
  for (Clock::time_point saved = Clock::now(); !school.finished();) {
    const std::uint64_t last_point = point();
    school.teach_batch();
    if (point() != last_point)
      add_to_curve(school, exam.take(kCurveSeed, match_deals / 10, threads), file(".tsv"), log);
    if (point() == last_point && Clock::now() - saved < kBetweenCheckpoints) continue;
    school.save(file(".checkpoint"));
    saved = Clock::now();
  }

  const Lead lead = exam.take(kMatchSeed + student.seed, match_deals, threads);
  log << "In a match of " << match_deals << " deals: " << lead
      << (lead.is_sure() ? ". The new weights have won.\n"
                         : ". That is no sure win, so the shipped weights stay.\n");
  tools::write_file(file(lead.is_sure() ? ".bin" : ".rejected"), core::nets::file_of(school.rounded()));
  std::filesystem::remove(file(".checkpoint"));
  return lead.is_sure();
}

template bool Course::run<learnt::ForTwo>(std::ostream&) const;
template bool Course::run<learnt::ForTables>(std::ostream&) const;

}  // namespace faceup::train
