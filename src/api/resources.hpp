#pragma once

#include <cstdint>
#include <utility>

#include "api/arguments.hpp"
#include "api/context.hpp"
#include "durak/player/thinking.hpp"
#include "engine/resources.hpp"
#include "messages/help_options.hpp"

// The options that bound a whole run, for the front ends that have threads.
namespace faceup::core::api {

inline constexpr Option kThreads{"threads", "N", msg::help_threads, 1, 4096};
inline constexpr Option kMemory{"memory", "MIB", msg::help_memory, 1, SIZE_MAX / 2 / engine::kMiB};

inline OptionList resource_options() { return {kThreads, kMemory}; }

inline engine::Resources read_resources(const Arguments& arguments) {
  engine::Resources resources;
  if (const auto threads = arguments.whole_number(kThreads)) resources.threads = static_cast<int>(*threads);
  if (const auto mib = arguments.whole_number(kMemory)) resources.memory_bytes = *mib * engine::kMiB;
  return resources.granted();
}

// A context that puts all of `resources` to work on one thing at a time.
inline Context make_context(const engine::Resources& resources) {
  const engine::Resources all = resources.share(1);
  return Context(all.memory_bytes, engine::make_crew(all.threads));
}

// For a question about a view, which has one thread unless the arguments give it more.
inline Context thinking_context(const Arguments& arguments, Watcher watcher) {
  const auto threads = static_cast<int>(arguments.whole_number(kThreads).value_or(1));
  Context context(durak::kThinkingBytes, engine::make_crew(threads));
  context.begin(std::move(watcher));
  return context;
}

}  // namespace faceup::core::api
