#include "engine/machine.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <locale>
#include <map>
#include <string>

#include "engine/resources.hpp"

namespace faceup::core::engine {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

// The limits of a system that has just these files.
CgroupLimits limits_of(const std::string& groups, const std::string& mounts, const Files& below_sys) {
  const std::string root = fs::temp_directory_path() / ("faceup-cgroup-" + std::to_string(getpid()));
  Files files{{"/proc/self/cgroup", groups},
              {"/proc/self/mountinfo", "22 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw\n" + mounts}};
  for (const auto& [path, text] : below_sys) files["/sys/fs/cgroup/" + path] = text;
  for (const auto& [path, text] : files) {
    fs::create_directories(fs::path(root + path).parent_path());
    std::ofstream(root + path) << text << '\n';
  }
  const CgroupLimits limits = read_cgroup_limits(root);
  fs::remove_all(root);
  return limits;
}

constexpr const char* kVersion2 = "30 22 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw,nsdelegate";

TEST(Cgroup, ReadsAContainerOfVersion2) {
  const auto limits =
      limits_of("0::/", kVersion2, {{"cpu.max", "150000 100000"}, {"memory.max", "268435456"}});
  EXPECT_EQ(limits.cores, 2);
  EXPECT_EQ(limits.memory_bytes, 256 * kMiB);
}

TEST(Cgroup, TakesTheLeastOfAGroupAndThoseAboveIt) {
  const auto limits = limits_of("0::/pods/a:b/job", kVersion2,
                                {{"pods/cpu.max", "800000 100000"},
                                 {"pods/memory.max", "2097152"},
                                 {"pods/a:b/cpu.max", "150000 50000"},
                                 {"pods/a:b/memory.high", "1048576"},
                                 {"pods/a:b/job/cpu.max", "max 100000"},
                                 {"pods/a:b/job/memory.max", "max"},
                                 {"pods/other/cpu.max", "1000 100000"}});
  EXPECT_EQ(limits.cores, 3);
  EXPECT_EQ(limits.memory_bytes, kMiB);
}

TEST(Cgroup, ReadsAContainerOfVersion1ThatSeesOnlyItsBranch) {
  const auto limits = limits_of(
      "5:cpuset:/elsewhere\n4:memory:/docker/a b\n3:cpu,cpuacct:/docker/a b\n0::/",
      "31 22 0:27 / /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset\n"
      "32 22 0:28 /docker/a\\040b /sys/fs/cgroup/cpu,cpuacct ro master:9 - cgroup cgroup rw,cpu,cpuacct\n"
      "33 22 0:29 /docker/a\\040b /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n"
      "34 22 0:29 /docker/a /sys/fs/cgroup/neighbour ro - cgroup cgroup rw,memory\n"
      "35 22 0:30 / /sys/fs/cgroup/unified ro - cgroup2 cgroup2 rw",
      {{"cpu,cpuacct/cpu.cfs_quota_us", "20000"},
       {"cpu,cpuacct/cpu.cfs_period_us", "100000"},
       {"memory/memory.limit_in_bytes", "67108864"},
       {"neighbour/memory.limit_in_bytes", "4096"}});
  EXPECT_EQ(limits.cores, 1);
  EXPECT_EQ(limits.memory_bytes, 64 * kMiB);
}

TEST(Cgroup, WhatIsMissingUnlimitedOrGarbledSetsNoLimit) {
  for (const CgroupLimits& limits :
       {read_cgroup_limits("/no/such/root"), limits_of("junk\n:\n", "- cgroup\n - cgroup2", {}),
        limits_of("0::/", kVersion2, {{"cpu.max", "max 100000"}, {"memory.max", "max"}}),
        limits_of("0::/", kVersion2, {{"cpu.max", "5000 0"}, {"memory.max", ""}}),
        limits_of("1:cpu:/", "31 22 0:27 / /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu",
                  {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}})}) {
    EXPECT_FALSE(limits.cores);
    EXPECT_FALSE(limits.memory_bytes);
  }
}

// Writes numbers as Russian does: 1 234,5.
class RussianNumbers : public std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
  char do_thousands_sep() const override { return ' '; }
  std::string do_grouping() const override { return "\3"; }
};

TEST(Machine, IsReadAlikeUnderTheHostProgramsLocale) {
  constexpr std::uint64_t kLimit = std::uint64_t{1} << 40;
  const std::locale before = std::locale::global({std::locale::classic(), new RussianNumbers});
  const auto limits =
      limits_of("0::/", kVersion2, {{"cpu.max", "150000 100000"}, {"memory.max", "268435456"}});
  const std::uint64_t left = Machine::measure({1, kLimit}).memory_bytes.value_or(0);
  std::locale::global(before);
  EXPECT_EQ(limits.cores, 2);
  EXPECT_EQ(limits.memory_bytes, 256 * kMiB);
  EXPECT_GT(left, kLimit / 2);
  EXPECT_LT(left, kLimit);
}

TEST(Machine, KeepsWithinItsContainer) {
  const Machine machine = Machine::measure({1, 512 * kMiB});
  EXPECT_EQ(machine.cores, 1);
  EXPECT_LE(machine.memory_bytes.value_or(SIZE_MAX), 512 * kMiB);
  EXPECT_LT(Machine::measure({100'000}).cores, 100'000);
}

TEST(Machine, LowersABoundThatWouldGetTheProcessKilled) {
  for (const std::size_t mib : {48, 64, 256, 1024}) {
    const Resources granted = Resources{4}.granted({.memory_bytes = mib * kMiB});
    EXPECT_LE(granted.memory_bytes + 24 * kMiB, mib * kMiB);
    EXPECT_GE(granted.memory_bytes, mib * kMiB / 2);
    EXPECT_EQ(granted.threads, 4);
  }
  EXPECT_EQ(Resources{4}.granted({.memory_bytes = 0}).memory_bytes, kMiB);
  EXPECT_EQ(Resources{4}.granted({.memory_bytes = 2048 * kMiB}).memory_bytes, 1024 * kMiB);
}

TEST(Machine, LeavesAddressesForStacksAndTables) {
  for (const std::size_t mib : {32, 64, 500, 4000}) {
    const Machine machine{.address_bytes = mib * kMiB, .stack_bytes = 8 * kMiB};
    const Resources granted = Resources{64}.granted(machine);
    EXPECT_LT(granted.memory_bytes + (2 * granted.threads - 1) * machine.stack_bytes, mib * kMiB);
    EXPECT_EQ(granted.threads > 1, mib > 32);
    EXPECT_EQ(granted.granted(machine).memory_bytes, granted.memory_bytes);
  }
}

}  // namespace
}  // namespace faceup::core::engine
