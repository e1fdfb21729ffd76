#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>

namespace faceup::python {

// Lets other Python threads run while it lives.
class ReleasedGil {
 public:
  ReleasedGil() : state_(PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_back(); }

  // Runs Python's signal handlers now and then, and tells whether one has raised, as Ctrl-C does. At those
  // times it also asks `stop`, which may touch Python objects and must not throw.
  bool interrupted(const std::function<bool()>& stop = {}) {
    constexpr std::chrono::milliseconds kBetweenLooks{50};
    if (interrupted_ || Clock::now() - last_look_ < kBetweenLooks) return interrupted_;
    take_back();
    interrupted_ = PyErr_CheckSignals() != 0 || (stop && stop());
    state_ = PyEval_SaveThread();
    last_look_ = Clock::now();
    return interrupted_;
  }

  // Returns `work()`, which may run Python code.
  template <class Work>
  auto with_gil(const Work& work) {
    take_back();
    try {
      auto result = work();
      state_ = PyEval_SaveThread();
      return result;
    } catch (const std::exception&) {
      state_ = PyEval_SaveThread();
      throw;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  void take_back() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // An interpreter that is exiting ends a daemon thread here by unwinding its stack, which would abort
      // the process. The thread waits for the exit instead.
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* state_;
  Clock::time_point last_look_ = Clock::now();
  bool interrupted_ = false;
};

// Returns `work(released)`, unless a signal handler raised meanwhile. `work` must touch no Python object.
template <class Work>
auto without_gil(const Work& work) {
  auto result = [&] {
    ReleasedGil released;
    return work(released);
  }();
  if (PyErr_Occurred() != nullptr) throw pybind11::error_already_set();
  return result;
}

// Runs `work(watcher, released)` without the GIL, with a watcher that Ctrl-C ends.
template <class Work>
auto interruptible(const Work& work) {
  return without_gil([&](ReleasedGil& released) {
    return work([&](std::uint64_t, std::uint64_t, std::uint64_t) { return released.interrupted(); },
                released);
  });
}

}  // namespace faceup::python
