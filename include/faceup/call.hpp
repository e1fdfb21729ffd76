#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "faceup/error.hpp"

// Options by name, and any operation by name.
namespace faceup {
inline namespace FACEUP_RELEASE {

// One of the command line's options, without its dashes: {"insurance", true}, {"hand", 4}, {"rules",
// "transfer"}. It is checked by the call that takes it.
class FACEUP_API Option {
 public:
  Option(std::string_view name, std::string_view value) : name_(name), value_(value) {}
  Option(std::string_view name, const char* value) : name_(name), value_(value) {}
  Option(std::string_view name, bool value) : Option(name, value ? "true" : "false") {}
  // Any other pointer, such as u8"false" or L"false", would count as true.
  template <class Other>
  Option(std::string_view name, const Other* value) = delete;
  Option(std::string_view name, double value);
  template <class Number, std::enable_if_t<std::is_integral_v<Number>, int> = 0>
  Option(std::string_view name, Number value) : name_(name), value_(std::to_string(value)) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& value() const { return value_; }

 private:
  std::string name_, value_;
};

// Of two with one name, the later counts.
using Options = std::vector<Option>;

// Is told many times a second, on the calling thread, how far a call has come, and returns true to stop it.
// `done` and `total` count items, such as puzzles, and are 0 where there are none. It must not throw.
using Watcher = std::function<bool(std::uint64_t nodes, std::uint64_t done, std::uint64_t total)>;

// Runs an operation such as "durak.solve", with a new solver on the calling thread, and returns its answer as
// JSON. The operation "describe" lists them all.
FACEUP_API std::string call(std::string_view operation, const Options& options = {},
                            const Watcher& watcher = {});

}  // namespace FACEUP_RELEASE
}  // namespace faceup
