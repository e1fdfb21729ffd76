#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "faceup/export.h"

namespace faceup {
inline namespace FACEUP_RELEASE {

// Thrown for every kind of bad input. `what()` is the command line's message.
class FACEUP_API InputError : public std::invalid_argument {
 public:
  // `translations` has the message for a person by language.
  explicit InputError(const std::string& message, std::size_t line = 0, std::string code = {},
                      std::map<std::string, std::string, std::less<>> translations = {})
      : std::invalid_argument(message),
        line_(line),
        code_(std::move(code)),
        translations_(std::move(translations)) {}

  // The line of the text at fault, counted from 1; 0 if the fault is in no line.
  [[nodiscard]] std::size_t line() const { return line_; }

  // Names the kind of fault, such as "bad_option", and never changes.
  [[nodiscard]] std::string code() const { return code_; }
  // The message for a person, in "en", "ru" or "az"; for any other language, in English.
  [[nodiscard]] std::string message(std::string_view language) const;

 private:
  std::size_t line_;
  std::string code_;
  std::map<std::string, std::string, std::less<>> translations_;
};

}  // namespace FACEUP_RELEASE
}  // namespace faceup
