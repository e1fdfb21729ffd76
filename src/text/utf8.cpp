#include "text/utf8.hpp"

#include <utf8.h>

#include <iterator>

namespace faceup::core {

char32_t take_character(std::string_view& text) {
  constexpr std::size_t kLongestCharacter = 4;
  if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
    text.remove_prefix(1);
    return byte;
  }
  const std::string_view first = text.substr(0, kLongestCharacter);
  const char* next = first.data();
  const bool valid = utf8::find_invalid(next, next + first.size()) != next;
  const char32_t character = valid ? utf8::unchecked::next(next) : kInvalidByte;
  text.remove_prefix(valid ? next - first.data() : 1);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  while (!a.empty() && !b.empty()) {
    if (lower_case(take_character(a)) != lower_case(take_character(b))) return false;
  }
  return a.empty() && b.empty();
}

}  // namespace faceup::core
