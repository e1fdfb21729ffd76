#pragma once

#include <cstddef>
#include <thread>
#include <vector>

namespace faceup::train {

// Calls `work` with each number below `count`, each on a thread of its own, and waits for all.
template <class Work>
void at_once(std::size_t count, const Work& work) {
  std::vector<std::thread> threads;
  for (std::size_t index = 1; index < count; ++index) threads.emplace_back(work, index);
  work(0);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace faceup::train
