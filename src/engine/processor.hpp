#pragma once

namespace faceup::core::engine {

// Why this processor cannot run faceup, or null if it can. It may be called before anything else has run.
inline const char* why_processor_is_too_old() {
#ifdef __POPCNT__
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("popcnt")) {
    return "this processor lacks the instruction POPCNT, which faceup needs. Nearly every one since 2008 has "
           "it; "
           "in a virtual machine, choose the host's processor or the model x86-64-v2";
  }
#endif
  return nullptr;
}

}  // namespace faceup::core::engine
