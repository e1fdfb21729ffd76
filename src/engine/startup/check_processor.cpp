// Linked into the program and the shared library, which would otherwise die of an illegal instruction.
#include <cstdio>
#include <cstdlib>

#include "engine/processor.hpp"

namespace faceup::core::engine {
namespace {

[[gnu::constructor]] void check_processor() {
  const char* const reason = why_processor_is_too_old();
  if (reason == nullptr) return;
  static_cast<void>(std::fprintf(stderr, "faceup: %s\n", reason));
  std::_Exit(2);
}

}  // namespace
}  // namespace faceup::core::engine
