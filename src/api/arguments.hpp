#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "api/option.hpp"
#include "text/input_error.hpp"

namespace faceup::core::api {

// A fault in the options, not in the text that is to be answered.
class OptionError : public InputError {
 public:
  using InputError::InputError;
};

// How a front end writes an option's name.
enum class Spelling : std::uint8_t {
  kField,        // time_limit
  kCommandLine,  // --time-limit
};

std::string spelled(std::string_view name, Spelling spelling);

// The options that an operation was given, each as its text. Every reader throws OptionError.
class Arguments {
 public:
  explicit Arguments(Spelling spelling = Spelling::kField) : spelling_(spelling) {}

  // `name` may have - for _. A flag's value is "true" or "1", or else "false" or "0".
  void set(std::string_view name, std::string value);
  // Removes an option, and returns what it was.
  std::optional<std::string> take(std::string_view name);
  // Refuses any option but these, and the language.
  void allow_only(const OptionList& known) const;

  [[nodiscard]] bool has(const Option& option) const { return text(option).has_value(); }
  [[nodiscard]] bool flag(const Option& option) const;
  [[nodiscard]] std::string_view required(const Option& option) const;

  // These are empty for an option that was not given.
  [[nodiscard]] std::optional<std::string_view> text(const Option& option) const;
  [[nodiscard]] std::optional<std::uint64_t> whole_number(const Option& option) const;
  [[nodiscard]] std::optional<double> positive_number(const Option& option) const;
  // The one of the option's "a|b|c" that was given, in any letter case.
  [[nodiscard]] std::optional<std::string_view> choice(const Option& option) const;
  // What one of the core's readers makes of it.
  template <class Value>
  [[nodiscard]] std::optional<Value> read(const Option& option, Value (*reader)(std::string_view)) const {
    const std::optional<std::string_view> given = text(option);
    if (!given) return std::nullopt;
    try {
      return std::make_optional(reader(*given));
    } catch (const InputError& error) {
      refuse_for(option, error);
    }
  }

  [[nodiscard]] Spelling spelling() const { return spelling_; }
  // For a message.
  [[nodiscard]] std::string name(const Option& option) const { return spelled(option.name, spelling_); }

  // Throws `name "value": expected ...`.
  [[noreturn]] void refuse(const Option& option, const Argument& expected) const;
  // Throws the name, and then a reader's complaint about the value.
  [[noreturn]] void refuse_for(const Option& option, const InputError& reason) const;

 private:
  Spelling spelling_;
  std::map<std::string, std::string, std::less<>> values_;
};

// "a, b or c"
Argument any_of(const std::vector<std::string_view>& words);

}  // namespace faceup::core::api
