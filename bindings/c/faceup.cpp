#include "faceup/faceup.h"

#include <cstdlib>
#include <exception>
#include <string>

#include "c/calls.hpp"
#include "faceup/faceup.hpp"

namespace {

namespace api = faceup::core::api;
namespace msg = faceup::core::msg;
using faceup::bindings::hand_over, faceup::bindings::options_of, faceup::bindings::required,
    faceup::bindings::watcher_of, faceup::bindings::with_context;
using faceup::core::InputError, faceup::core::Language;

static_assert(FACEUP_REJECTED == static_cast<int>(api::Status::kRejected) &&
              FACEUP_FAILED == static_cast<int>(api::Status::kFailed));

// A short form has one option as an argument of its own.
struct Operand {
  std::string_view name{};
  const char* text = nullptr;
  bool needs_solver = false;
};

faceup_status call(faceup_solver* solver, const char* operation, const char* request,
                   const api::Watcher& watcher, char** json, const Operand& operand = {}) {
  return hand_over(json, [&](std::optional<Language>& language) {
    api::Arguments arguments = options_of(request, language);
    if (arguments.take(operand.name)) throw InputError(msg::input_among_options(operand.name));
    if (!operand.name.empty()) arguments.set(operand.name, required(operand.text, operand.name));
    if (operand.needs_solver) required(solver, "solver");
    const std::string_view name = required(operation, "operation");
    return with_context(solver, watcher,
                        [&](api::Context& context) { return run(name, arguments, context); });
  });
}

}  // namespace

const char* faceup_version() { return faceup::version(); }

faceup_solver* faceup_solver_new(int threads, int memory_mib) {
  try {
    api::Arguments wanted;
    if (threads != 0) wanted.set(api::kThreads.name, std::to_string(threads));
    if (memory_mib != 0) wanted.set(api::kMemory.name, std::to_string(memory_mib));
    return new faceup_solver{api::make_context(api::read_resources(wanted))};
  } catch (const std::exception&) {
    return nullptr;
  }
}

void faceup_solver_free(faceup_solver* solver) { delete solver; }

void faceup_free(char* json) { std::free(json); }

faceup_status faceup_call(faceup_solver* solver, const char* operation, const char* request,
                          faceup_watcher watcher, void* user, char** json) {
  return call(solver, operation, request, watcher_of(watcher, user), json);
}

faceup_status faceup_durak_solve(faceup_solver* solver, const char* position, const char* options,
                                 char** json) {
  return call(solver, "durak.solve", options, {}, json, {"position", position, true});
}

faceup_status faceup_durak_review(faceup_solver* solver, const char* record, const char* options,
                                  char** json) {
  return call(solver, "durak.review", options, {}, json, {"record", record, true});
}

faceup_status faceup_blackjack_solve(const char* deck, char** json) {
  return call(nullptr, "blackjack.solve", nullptr, {}, json, {"deck", deck});
}

faceup_status faceup_blackjack_shoe(const char* deck, const char* options, char** json) {
  return call(nullptr, "blackjack.shoe", options, {}, json, {"deck", deck});
}

faceup_status faceup_blackjack_odds(int decks, char** json) {
  return call(nullptr, "blackjack.odds", nullptr, {}, json, {"decks", std::to_string(decks).c_str()});
}
