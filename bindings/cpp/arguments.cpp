#include "cpp/arguments.hpp"

#include <string>

#include "api/json/json.hpp"
#include "messages/options.hpp"
#include "text/quote.hpp"

namespace faceup {

Option::Option(std::string_view name, double value) : name_(name), value_(core::api::number_text(value)) {}

namespace bindings {

namespace api = core::api;

api::Arguments arguments_of(const Options& options) {
  api::Arguments arguments;
  for (const Option& option : options) arguments.set(option.name(), option.value());
  return arguments;
}

api::Arguments arguments_of(const Options& options, const api::OptionList& known) {
  api::Arguments arguments = arguments_of(options);
  arguments.allow_only(known);
  return arguments;
}

api::Watcher watcher_of(const Watcher& watcher) {
  if (!watcher) return {};
  return [&watcher](const api::Progress& now) { return !watcher(now.nodes, now.done, now.total); };
}

void refuse(std::string_view name, int given, const core::Message& expected) {
  throw core::InputError(core::msg::bad_option(name, core::quote(std::to_string(given)), expected));
}

}  // namespace bindings
}  // namespace faceup
