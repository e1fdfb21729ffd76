#include "durak/player/method.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kToTheEnd = 30;  // rounds, by which only two are left

constexpr Method kAdvising{.exact_nodes = 3'000'000,
                           .efforts = {{{50'000, 6, 600, 1'000}, {30'000, 6}, {10'000, 3}, {4'000, 2}}},
                           .table_efforts = {{{30'000, kToTheEnd, 40}, {20'000, kToTheEnd}, {10'000, 2}}},
                           .known_table_nodes = 3'000};

}  // namespace

Method advising_method() { return kAdvising; }

Method method_of(int level) {
  static constexpr std::array<Method, kHighestLevel> kLevels{{
      {.habit = 5, .forgetful = true},
      {.habit = 0.03, .forgetful = true},
      {.exact_nodes = 30, .table_exact_nodes = 1'000'000, .large_ending_nodes = 5'000, .habit = 0.013},
      {.exact_nodes = 1'000'000,
       .large_ending_nodes = 10'000,
       .efforts = {{{4'000, 6}, {4'000, 4}, {1'000, 2}, {600, 2}}},
       .table_efforts = {{{4'000, kToTheEnd}, {900, kToTheEnd}, {400, 2}}},
       .seats_at_full_effort = 4,
       .percent_with_transfers = 65},
      {.exact_nodes = 3'000'000,
       .large_ending_nodes = 300'000,
       .efforts = {{kAdvising.efforts[0], {80'000, 6, 200}, {40'000, 8}, {12'000, 3}}},
       .table_efforts = kAdvising.table_efforts},
  }};
  return kLevels.at(level - kLowestLevel);
}

}  // namespace faceup::core::durak
