#include "faceup/call.hpp"

#include "api/operation.hpp"
#include "cpp/arguments.hpp"
#include "cpp/tables.hpp"

namespace faceup {

std::string durak::Solver::call(std::string_view operation, const Options& options, const Watcher& watcher) {
  return bindings::with_public_errors([&] {
    core::api::Context& context = tables_->shared(bindings::watcher_of(watcher));
    return core::api::run(operation, bindings::arguments_of(options), context).json.text();
  });
}

std::string FACEUP_RELEASE::call(std::string_view operation, const Options& options, const Watcher& watcher) {
  return durak::Solver({.threads = 1}).call(operation, options, watcher);
}

}  // namespace faceup
