#pragma once

#include <string_view>

#include "text/message.hpp"

namespace faceup::core::api {

// A line that explains an option or an operation. What --help shows comes from the catalogue. What only
// `describe` lists is never translated, and is written in place.
class Help {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a table lists its texts as they are.
  constexpr Help(const Phrase<0>& phrase) : phrase_(&phrase) {}
  constexpr Help(const char* english) : english_(english) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] constexpr std::string_view in(Language language) const {
    return phrase_ != nullptr ? phrase_->in(language) : english_;
  }
  [[nodiscard]] constexpr std::string_view english() const { return in(Language::kEnglish); }

 private:
  const Phrase<0>* phrase_ = nullptr;
  const char* english_ = "";
};

}  // namespace faceup::core::api
