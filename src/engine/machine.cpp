#include "engine/machine.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "engine/system_file.hpp"
#include "text/words.hpp"

namespace faceup::core::engine {
namespace {

int allowed_cores() {
#ifdef __linux__
  // Containers and `taskset` allow fewer cores than the machine has.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::size_t thread_stack_bytes() {
  std::size_t bytes = 0;
  pthread_attr_t defaults;
  if (pthread_attr_init(&defaults) != 0) return bytes;
  pthread_attr_getstacksize(&defaults, &bytes);
  pthread_attr_destroy(&defaults);
  return bytes;
}

// What the process holds already, which in a library's host may be much. All 0 where Linux does not tell.
struct Usage {
  std::uint64_t addresses = 0, resident = 0, data = 0;
};

Usage memory_usage() {
  enum Field : std::uint8_t { kAddresses, kResident, kOfFiles, kData = 5 };
  const std::vector<std::string> lines = lines_of("/proc/self/statm");
  if (lines.empty()) return {};
  const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  const auto bytes = [&](Field field) {
    return page * parse_whole_number(field_of(lines[0], field)).value_or(0);
  };
  return {bytes(kAddresses), bytes(kResident) - bytes(kOfFiles), bytes(kData)};
}

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) { return limit - std::min(limit, used); }

}  // namespace

Machine Machine::measure(const CgroupLimits& container) {
  const Usage used = memory_usage();
  Machine machine{.cores = allowed_cores(), .stack_bytes = thread_stack_bytes()};
  if (container.cores) machine.cores = std::min(machine.cores, *container.cores);
  if (container.memory_bytes) machine.memory_bytes = left_of(*container.memory_bytes, used.resident);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
    const std::uint64_t left = left_of(limit.rlim_cur, resource == RLIMIT_AS ? used.addresses : used.data);
    machine.address_bytes = std::min(machine.address_bytes.value_or(left), left);
  }
  return machine;
}

const Machine& Machine::current() {
  static const Machine machine = measure(read_cgroup_limits());
  return machine;
}

}  // namespace faceup::core::engine
