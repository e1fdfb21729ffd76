#include "cli/system/heap.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/machine.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace faceup::cli {

void restrain_heap() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): there is only one thread yet.
  // Left to itself this rises to the largest block that was freed, and each thread's heap then keeps as much.
  constexpr int kOwnMappingBytes = 128 << 10;
  mallopt(M_MMAP_THRESHOLD, kOwnMappingBytes);
  // A thread's own heap takes 64 MiB of addresses. A thread that cannot have them asks again at every
  // allocation, and those that can leave none for the tables. So under a limit there is one heap a GiB.
  if (const auto room = core::engine::Machine::current().address_bytes) {
    mallopt(M_ARENA_MAX, static_cast<int>(std::clamp<std::uint64_t>(*room >> 30, 1, 1024)));
  }
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

}  // namespace faceup::cli
