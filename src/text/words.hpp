#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace faceup::core {

// What people put between cards: commas, semicolons, tabs and spaces of every width.
constexpr bool is_separator(char32_t c) {
  if (c < 0x80) return c == ' ' || c == ',' || c == ';' || c == '\t';
  return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000;
}

// `text` without the separators at its ends.
std::string_view trim(std::string_view text);

// `line` without its # comment, trimmed. Empty for a line that says nothing.
std::string_view content(std::string_view line);

// The name in "--name", if `word` is an option. Word processors make one long dash of the two.
std::optional<std::string_view> option_name(std::string_view word);

// Removes the first word of `text`, with the separators before it, and returns it. Empty if there is none.
std::string_view take_word(std::string_view& text);

std::size_t count_words(std::string_view text);

// What programs and word processors put round cards and lists: brackets and quotes.
constexpr bool is_wrapper(char32_t c) {
  return std::u32string_view(U"()[]{}\"'`«»‘’‚“”„").find(c) != std::u32string_view::npos;
}

// Word processors and phones turn the hyphen of "6S-8S" into these.
constexpr bool is_dash(char32_t c) {
  return c == '-' || (c >= U'\u2010' && c <= U'\u2014') || c == U'\u2212';
}

// The readers of cards see text as tokens: words, and single marks of punctuation. Separators and wrappers
// are the gaps between them.

// `text` from its first token.
std::string_view skip_gaps(std::string_view text);
inline bool has_token(std::string_view text) { return !skip_gaps(text).empty(); }

// What stands before the first gap or mark of `text`.
std::string_view leading_word(std::string_view text);

// Removes the first token of `text`, with the gap before it, and returns it. Empty if there is none.
std::string_view take_token(std::string_view& text);
inline std::string_view first_token(std::string_view text) { return take_token(text); }

// What was removed from the front of `whole` to leave `rest`.
constexpr std::string_view taken(std::string_view whole, std::string_view rest) {
  return whole.substr(0, whole.size() - rest.size());
}

// Removes the text up to the next `end`, and that too, and returns the text.
constexpr std::string_view take_until(std::string_view& text, char end) {
  const std::size_t at = text.find(end);
  const std::string_view part = at == std::string_view::npos ? text : text.substr(0, at);
  text.remove_prefix(part.size() < text.size() ? part.size() + 1 : part.size());
  return part;
}

// Whether `word` has digits, and nothing else.
constexpr bool is_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

// The value of a word of decimal digits alone, if it fits.
std::optional<std::uint64_t> parse_whole_number(std::string_view word);

}  // namespace faceup::core
