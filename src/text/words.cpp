#include "text/words.hpp"

#include <array>
#include <charconv>

#include "text/utf8.hpp"

namespace faceup::core {
namespace {

// `text` from its first character that is not a separator, or from its first that is one.
std::string_view skip(std::string_view text, bool separators) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    if (is_separator(take_character(rest)) != separators) break;
  }
  return text;
}

enum class Kind : std::uint8_t { kWord, kGap, kMark };

constexpr Kind kind_of(char32_t c) {
  if (is_separator(c) || is_wrapper(c)) return Kind::kGap;
  const bool mark = is_dash(c) || std::u32string_view(U":.!?/|>→").find(c) != std::u32string_view::npos;
  return mark ? Kind::kMark : Kind::kWord;
}

constexpr std::array<Kind, 128> kAsciiKinds = [] {
  std::array<Kind, 128> kinds{};
  for (char32_t byte = 0; byte < kinds.size(); ++byte) kinds[byte] = kind_of(byte);
  return kinds;
}();

// `text` from its first character that is not of the given kind.
std::string_view skip(std::string_view text, Kind kind) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const auto byte = static_cast<unsigned char>(rest.front());
    if (byte < kAsciiKinds.size()) rest.remove_prefix(1);
    if ((byte < kAsciiKinds.size() ? kAsciiKinds[byte] : kind_of(take_character(rest))) != kind) break;
  }
  return text;
}

// The size in bytes of the separator that ends `text`, or 0.
std::size_t last_separator_size(std::string_view text) {
  for (std::size_t size = 1; size <= 3 && size <= text.size(); ++size) {
    std::string_view tail = text.substr(text.size() - size);
    const char32_t character = take_character(tail);
    if (character != kInvalidByte) return tail.empty() && is_separator(character) ? size : 0;
  }
  return 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
  text = skip(text, true);
  while (const std::size_t size = last_separator_size(text)) text.remove_suffix(size);
  return text;
}

std::string_view content(std::string_view line) { return trim(line.substr(0, line.find('#'))); }

std::optional<std::string_view> option_name(std::string_view word) {
  for (const std::string_view dashes : {"--", "—", "–"}) {
    if (!word.starts_with(dashes) || word.size() == dashes.size() || word.ends_with(dashes)) continue;
    std::string_view rest = word.substr(dashes.size());
    const char32_t first = take_character(rest);
    // Russian prose begins with a long dash too.
    if (is_letter(first) && (dashes == "--" || first < 0x80)) return word.substr(dashes.size());
  }
  return std::nullopt;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view start = skip(text, true);
  text = skip(start, false);
  return start.substr(0, start.size() - text.size());
}

std::size_t count_words(std::string_view text) {
  std::size_t count = 0;
  while (!take_word(text).empty()) ++count;
  return count;
}

std::string_view skip_gaps(std::string_view text) { return skip(text, Kind::kGap); }

std::string_view leading_word(std::string_view text) { return taken(text, skip(text, Kind::kWord)); }

std::string_view take_token(std::string_view& text) {
  const std::string_view start = skip_gaps(text);
  text = skip(start, Kind::kWord);
  if (!text.empty() && text.size() == start.size()) take_character(text);
  return taken(start, text);
}

std::optional<std::uint64_t> parse_whole_number(std::string_view word) {
  std::uint64_t value = 0;
  const char* const end = word.data() + word.size();
  const std::from_chars_result result = std::from_chars(word.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace faceup::core
