#include "train/course.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "train/exam.hpp"
#include "train/school.hpp"

namespace faceup::train {
namespace {

using learnt::ForTables, learnt::Mind;

TEST(Exam, TellsTheBetterPlayerAndNoOther) {
  for (const bool at_table : {false, true}) {
    const Lead over_cheapest = Exam{at_table}.take(1, 60, 1);
    EXPECT_TRUE(over_cheapest.is_sure());
    EXPECT_EQ(Exam{at_table}.take(1, 60, 3).gain, over_cheapest.gain);

    const Lead over_itself = Exam{at_table, Mind(), Mind()}.take(1, 10, 1);
    EXPECT_NEAR(over_itself.gain, 0, 1e-9);
    EXPECT_FALSE(over_itself.is_sure());
  }
}

TEST(Course, GoesOnFromACheckpointAndRejectsWeightsThatLose) {
  const std::filesystem::path folder = ::testing::TempDir() + "faceup-course";
  std::filesystem::remove_all(folder);
  std::filesystem::create_directory(folder);
  School<ForTables>(3, 1).save(folder / "tables.checkpoint");

  std::ostringstream log;
  EXPECT_FALSE((Course{.folder = folder, .games = 1000, .match_deals = 30}.run<ForTables>(log)));
  EXPECT_NE(log.str().find("3 of 3 games: -"), std::string::npos) << log.str();
  EXPECT_TRUE(std::filesystem::exists(folder / "tables.rejected"));
  EXPECT_FALSE(std::filesystem::exists(folder / "tables.bin"));
  EXPECT_FALSE(std::filesystem::exists(folder / "tables.checkpoint"));
  int games = 0;
  std::ifstream(folder / "tables.tsv") >> games;
  EXPECT_EQ(games, 3);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace faceup::train
