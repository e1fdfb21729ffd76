#pragma once

#include <cstddef>
#include <functional>

#include "durak/search/budget.hpp"

namespace faceup::core::durak {

// Work in pieces that do not depend on each other, so that threads change no result.
struct Tasks {
  std::size_t count = 0;
  std::size_t most_threads = 1;  // that are worth starting
  // Its budget has no limit and no crew, but ends when the whole is stopped.
  std::function<void(std::size_t index, Budget& budget)> run;
  // Is told how many are finished, on the caller's thread.
  std::function<void(std::size_t finished)> progress{};
};

// Begins the tasks in their order, on the crew of `whole`, which pays for them. After a stop no more are
// begun.
void share_out(const Tasks& tasks, Budget& whole);

}  // namespace faceup::core::durak
