#pragma once

#include <cstdint>
#include <string>

#include "text/message.hpp"

namespace faceup::cli {

enum class Ink : std::uint8_t { kBold = 1, kRed = 31, kGreen = 32, kYellow = 33 };

// How results and errors are put to a person.
struct Voice {
  core::Language language = core::Language::kEnglish;
  bool colour = false;

  [[nodiscard]] core::CardStyle style() const { return core::style_of(language); }

  [[nodiscard]] std::string say(const core::Message& message) const { return message.in(language); }
  [[nodiscard]] std::string line(const core::Message& message) const { return say(message) + '\n'; }

  [[nodiscard]] std::string paint(const std::string& text, Ink ink) const {
    return colour ? "\x1b[" + std::to_string(static_cast<int>(ink)) + 'm' + text + "\x1b[0m" : text;
  }

  // The last step of any text: its diamonds and hearts turn red.
  [[nodiscard]] std::string with_red_suits(std::string text) const {
    if (!colour) return text;
    for (const std::string suit : {"♦", "♥"}) {
      const std::string red = paint(suit, Ink::kRed);
      for (auto at = text.find(suit); at != std::string::npos; at = text.find(suit, at + red.size())) {
        text.replace(at, suit.size(), red);
      }
    }
    return text;
  }
};

}  // namespace faceup::cli
