#include "durak/player/method.hpp"

namespace faceup::core::durak {

Method method_of(int level) {
  static constexpr std::array<Method, kHighestLevel> kLevels{{
      {.temperature = 0.06, .habit = 0.5, .forgetful = true},
      {.temperature = 0.015, .habit = 0.1, .forgetful = true},
      {.exact_nodes = 30, .table_exact_nodes = 1'000'000, .temperature = 0.01},
      {.exact_nodes = 1'000'000, .efforts = {{{400, 2}}}, .table_efforts = {{{2'000}}}},
      {.exact_nodes = 3'000'000,
       .efforts = {{{50'000, 2, 600, 1'000}, {20'000, 3}, {10'000, 3}, {4'000, 2}}},
       .table_efforts = {{{30'000, 1, 200}, {30'000}}}},
  }};
  return kLevels.at(level - kLowestLevel);
}

}  // namespace faceup::core::durak
