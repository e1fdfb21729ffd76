#pragma once

#include <cstdlib>
#include <cstring>
#include <exception>
#include <mutex>
#include <optional>
#include <string>

#include "api/errors.hpp"
#include "api/json/request.hpp"
#include "api/resources.hpp"
#include "faceup/faceup.h"
#include "messages/library.hpp"

struct faceup_solver {
  faceup::core::api::Context context;
  std::mutex turn{};
};

// What the calls of the C API have in common.
namespace faceup::bindings {

// For faceup_free. Null if memory ran out.
inline char* new_string(const std::string& text) {
  auto* const copy = static_cast<char*>(std::malloc(text.size() + 1));
  if (copy != nullptr) std::memcpy(copy, text.c_str(), text.size() + 1);
  return copy;
}

// Hands the answer of `work` to the caller, and lets no exception out.
template <class Work>
faceup_status hand_over(char** json, const Work& work) {
  if (json == nullptr) return FACEUP_BAD_INPUT;
  *json = nullptr;
  try {
    const core::api::Answer answer = core::api::answer_or_error(work);
    *json = new_string(answer.json.text());
    return *json == nullptr ? FACEUP_FAILED : static_cast<faceup_status>(answer.status);
  } catch (const std::exception&) {
    return FACEUP_FAILED;
  }
}

template <class Value>
Value* required(Value* pointer, std::string_view name) {
  if (pointer == nullptr) throw core::InputError(core::msg::null_argument(name));
  return pointer;
}

// Reads a request, which may be null, and sets the `language` that it asks for.
inline core::api::Arguments options_of(const char* request, std::optional<core::Language>& language) {
  core::api::Arguments arguments = core::api::read_request(request == nullptr ? "" : request);
  language = core::api::read_language(arguments);
  return arguments;
}

inline core::api::Watcher watcher_of(faceup_watcher watcher, void* user) {
  return [watcher, user](const core::api::Progress& now) {
    return watcher == nullptr || watcher(user, now.nodes, now.done, now.total) == 0;
  };
}

// Runs `work(context)` with the caller's solver, or else with a new one on this thread.
template <class Work>
core::api::Answer with_context(faceup_solver* solver, const core::api::Watcher& watcher, const Work& work) {
  if (solver == nullptr) {
    faceup_solver own{core::api::make_context({.threads = 1})};
    return with_context(&own, watcher, work);
  }
  const std::lock_guard turn(solver->turn);
  solver->context.begin(watcher);
  return work(solver->context);
}

}  // namespace faceup::bindings
