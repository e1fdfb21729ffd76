#pragma once

#include <functional>

namespace faceup::core::durak {

// Threads lent for hard work; the games start none themselves.
struct Crew {
  int size = 1;
  // Runs job(0) on the calling thread and job(1) to job(count - 1) beside it, and waits for all.
  // A job that gets no thread runs after job(0).
  std::function<void(int count, const std::function<void(int)>& job)> run{};
};

}  // namespace faceup::core::durak
