#include "engine/resources.hpp"

#include <algorithm>
#include <cstdint>
#include <future>
#include <system_error>
#include <vector>

namespace faceup::core::engine {
namespace {

// A thread's stack and search state lie outside its table. A few threads fit into what a run may use
// beyond its memory bound, and each further one is paid for from the bound.
constexpr int kFreeThreads = 16;
constexpr std::size_t kThreadBytes = kMiB / 2;

// The largest bound under a limit. The rest is for buffers, threads, the heap's waste and other processes.
std::uint64_t bound_within(std::uint64_t limit) {
  constexpr std::uint64_t kBesideTheBound = 16 * kMiB;
  return (limit - std::min(limit, kBesideTheBound)) / 4 * 3;
}

}  // namespace

Resources Resources::granted(const Machine& machine) const {
  std::uint64_t most_threads = std::max(threads, 1), most_bytes = SIZE_MAX;
  if (machine.memory_bytes) most_bytes = bound_within(*machine.memory_bytes);
  if (machine.address_bytes) {
    // Stacks get up to half. A batch's thread keeps its own while it sleeps and a crew's works in its place.
    const std::uint64_t room = *machine.address_bytes, stack = std::max(machine.stack_bytes, kThreadBytes);
    most_threads = std::clamp<std::uint64_t>((room / 2 / stack + 1) / 2, 1, most_threads);
    most_bytes = std::min(most_bytes, bound_within(room - std::min(room, (2 * most_threads - 1) * stack)));
  }
  const std::size_t bytes = std::min<std::uint64_t>(memory_bytes, std::max<std::uint64_t>(most_bytes, kMiB));
  return {static_cast<int>(std::clamp<std::uint64_t>(bytes / kMiB, 1, most_threads)), bytes};
}

Resources Resources::share(int count) const {
  const Resources all = granted();
  const std::size_t overhead =
      static_cast<std::size_t>(std::max(0, all.threads - kFreeThreads)) * kThreadBytes;
  return {all.threads / count, (all.memory_bytes - overhead) / static_cast<std::size_t>(count)};
}

durak::Crew make_crew(int threads) {
  if (threads <= 1) return {};
  return {threads, [](int count, const std::function<void(int)>& job) {
            std::vector<std::future<void>> helpers;  // their destructors wait, should anything throw
            helpers.reserve(count);
            int next = 1;
            try {
              for (; next < count; ++next) {
                helpers.push_back(std::async(std::launch::async, std::cref(job), next));
              }
            } catch (const std::system_error&) {
              // The system allows no more threads.
            }
            job(0);
            for (; next < count; ++next) job(next);
            for (std::future<void>& helper : helpers) helper.get();
          }};
}

durak::Solver make_solver(const Resources& resources) {
  const Resources all = resources.share(1);
  return durak::Solver(all.memory_bytes, make_crew(all.threads));
}

}  // namespace faceup::core::engine
