#include "durak/search/node_table.hpp"

#include <gtest/gtest.h>

namespace faceup::core::durak::search {
namespace {

constexpr std::size_t kMiB = std::size_t{1} << 20;
constexpr std::uint64_t kRoomAMiB = kMiB / 64 * 3;  // three entries in a cache line

Key key_of(std::uint64_t number) { return {number + 1, number * number}; }
// Every other one has a stock, and differs from many more in that alone.
Key mixed_key_of(std::uint64_t number) {
  return number % 2 == 0 ? Key{number, Key::kWithStock << 2} : Key{number % 5, Key::kWithStock, number};
}
Numbers result_of(std::uint64_t number) { return Numbers::proved(number % 3 == 0, 1); }

void store(NodeTable& table, std::uint64_t number) {
  table.store(key_of(number), key_of(number).hash(), result_of(number), 1);
}

// How many of the first `count` results are there. Each must be the right one.
std::uint64_t count_kept(const NodeTable& table, std::uint64_t count) {
  std::uint64_t kept = 0;
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::optional<Numbers> found = table.find(key_of(i), key_of(i).hash());
    if (!found) continue;
    EXPECT_TRUE(found->solved() && found->won() == result_of(i).won()) << i;
    ++kept;
  }
  return kept;
}

TEST(SearchTable, LosesNoEntryByGrowing) {
  NodeTable table(64 * kMiB);
  std::uint64_t stored = 0, kept = 0;
  for (std::uint64_t stores = 128; stores < 8 * kRoomAMiB; stores = stores * 3 / 2) {
    for (std::uint64_t i = 0; i < stores; ++i) store(table, stored++);
    kept = count_kept(table, stored);
    table.make_room(stores);
    ASSERT_EQ(count_kept(table, stored), kept) << stores;
  }
  EXPECT_GT(kept, 2 * kRoomAMiB * 2);  // more than two blocks hold
}

TEST(SearchTable, KeepsKeysWithAndWithoutAStockApartAsItGrows) {
  NodeTable table(4 * kMiB);
  const auto count_kept_of = [&table](std::uint64_t count) {
    std::uint64_t kept = 0;
    for (std::uint64_t i = 0; i < count; ++i) {
      const std::optional<Numbers> found = table.find(mixed_key_of(i), mixed_key_of(i).hash());
      EXPECT_TRUE(!found || found->won() == result_of(i).won()) << i;
      kept += found ? 1 : 0;
    }
    return kept;
  };
  std::uint64_t stored = 0;
  for (std::uint64_t stores = 32; stored < 2 * kRoomAMiB; stores = 32 + stored / 8) {
    for (std::uint64_t i = 0; i < stores; ++i, ++stored)
      table.store(mixed_key_of(stored), mixed_key_of(stored).hash(), result_of(stored), 1 + stored % 7);
    const std::uint64_t kept = count_kept_of(stored);
    EXPECT_GT(kept, stored / 2);
    table.make_room(stores);
    ASSERT_EQ(count_kept_of(stored), kept);
  }
  EXPECT_GT(count_kept_of(stored), kRoomAMiB);
}

TEST(SearchTable, FillsItsBoundAndNoMore) {
  // A bound that is no power of two is used too.
  constexpr std::uint64_t kRoom = 6 * kRoomAMiB;
  NodeTable table(6 * kMiB);
  for (std::uint64_t i = 0; i < 3 * kRoom; ++i) {
    store(table, i);
    table.make_room(1);
  }
  const std::uint64_t kept = count_kept(table, 3 * kRoom);
  EXPECT_LE(kept, kRoom);
  EXPECT_GT(kept, kRoom * 9 / 10);
}

TEST(SearchTable, TellsApartKeysWithOneHash) {
  NodeTable table(kMiB);
  table.store({1, 2}, 7, Numbers::proved(true, 1), 1);
  EXPECT_TRUE(table.find({1, 2}, 7));
  EXPECT_FALSE(table.find({1, 3}, 7));
  EXPECT_FALSE(table.find({3, 2}, 7));
}

TEST(SearchTable, NeverTurnsAGuessIntoAResultOrBack) {
  NodeTable table(kMiB);
  table.store({1, 2}, 7, {kHuge, kHuge}, 1);
  EXPECT_FALSE(table.find({1, 2}, 7).value().solved());
  table.store({1, 2}, 7, Numbers::proved(false, kHuge), 1);
  table.store({1, 2}, 7, {1, 1}, 1);
  EXPECT_TRUE(table.find({1, 2}, 7).value().lost());
  EXPECT_FALSE(table.find({1, 2}, 7).value().won());
}

TEST(SearchTable, GivesUpCheapEntriesBeforeCostlyOnes) {
  NodeTable table(kMiB);
  table.store({1, 1}, 7, Numbers::proved(true, 1), 1000);
  for (std::uint64_t i = 2; i < 100; ++i) table.store({i, i}, 7, Numbers::proved(true, 1), 10);
  EXPECT_TRUE(table.find({1, 1}, 7));
  EXPECT_TRUE(table.find({99, 99}, 7));
}

}  // namespace
}  // namespace faceup::core::durak::search
