#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "text/message.hpp"

namespace faceup::core {

// Input that cannot be accepted. The message quotes the offending text and says what was expected;
// the front end adds the file's name. `what()` is the message in English.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Message& message, std::size_t line = 0);

  [[nodiscard]] const Message& message() const { return *message_; }
  [[nodiscard]] std::string_view code() const { return message_->code(); }
  // Counted from 1; 0 when the thrower does not know it.
  [[nodiscard]] std::size_t line() const { return line_; }

  // For a person: in his language, with cards as he wrote them.
  [[nodiscard]] std::string in(Language language) const;

  // The same error, with what an outer reader knows of it.
  [[nodiscard]] InputError at_line(std::size_t line) const;
  [[nodiscard]] InputError written_in(CardStyle style) const;

 private:
  std::shared_ptr<const Message> message_;  // shared, so that copying an exception cannot throw
  std::size_t line_;
  std::optional<CardStyle> style_;
};

// Runs `read`, and gives this line to an InputError that has none.
template <class Read>
auto at_line(std::size_t line, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw error.line() != 0 ? error : error.at_line(line);
  }
}

}  // namespace faceup::core
