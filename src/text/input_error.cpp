#include "text/input_error.hpp"

namespace faceup::core {

InputError::InputError(const Message& message, std::size_t line)
    : std::runtime_error(message.english()), message_(std::make_shared<Message>(message)), line_(line) {}

std::string InputError::in(Language language) const {
  const CardStyle usual = language == Language::kEnglish ? CardStyle::kAscii : style_of(language);
  return message_->in(language, style_.value_or(usual));
}

InputError InputError::at_line(std::size_t line) const {
  InputError error = *this;
  error.line_ = line;
  return error;
}

InputError InputError::written_in(CardStyle style) const {
  InputError error = *this;
  error.style_ = style;
  return error;
}

}  // namespace faceup::core
