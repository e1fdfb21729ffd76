#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "durak/search/budget.hpp"

namespace faceup::core::durak {

// Runs `work(part)` with a budget of at most `nodes`, paid for and watched by `whole`.
template <typename Work>
auto with_allowance(Budget& whole, std::uint64_t nodes, const Work& work) {
  const std::uint64_t spent_before = whole.spent();
  const auto settle = [&whole, spent_before](std::uint64_t spent) {
    whole.spend(spent_before + spent - whole.spent());
  };
  Budget part(std::min(nodes, whole.left()), [&](std::uint64_t spent) {
    settle(spent);
    whole.look();
    return !whole.stopped();
  });
  part.within_memory(whole.memory_bytes()).with_crew(whole.crew());
  if constexpr (std::is_void_v<decltype(work(part))>) {
    work(part);
    settle(part.spent());
  } else {
    auto result = work(part);
    settle(part.spent());
    return result;
  }
}

}  // namespace faceup::core::durak
