#include "text/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "messages/reading.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core {
namespace {

constexpr std::size_t kChunk = std::size_t{64} << 10;

// Every line is cleaned, not only the first and the last, because `cat` joins such files.
std::string_view without_file_marks(std::string_view line) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  constexpr char kCtrlZ = 0x1A;
  while (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  while (line.ends_with(kCtrlZ)) line.remove_suffix(1);
  return line;
}

// Text has no character below the tab, but UTF-16 without its mark is full of them.
constexpr char32_t kLeastCharacter = '\t';

// Without an early exit, compilers vectorise it.
bool is_plain_ascii(std::string_view bytes) {
  signed char least = kLeastCharacter;
  for (const char byte : bytes) least = std::min(least, static_cast<signed char>(byte));
  return least == kLeastCharacter;
}

}  // namespace

void check_encoding(std::string_view line) {
  if (is_plain_ascii(line)) return;
  while (!line.empty()) {
    const std::string_view word = take_word(line);
    for (std::string_view rest = word; !rest.empty();) {
      const char32_t character = take_character(rest);
      if (character == kInvalidByte || character < kLeastCharacter)
        throw InputError(msg::unknown_encoding(quote(word)));
    }
  }
}

LineReader::LineReader(ByteSource source, std::string_view encoding)
    : decoder_(std::move(source), encoding), chunk_(kChunk) {}

LineReader::LineReader(std::string_view text)
    : decoder_(bytes_of(text)), chunk_(std::min(text.size() + 1, kChunk)) {}

std::optional<std::string_view> LineReader::next() {
  for (;;) {
    if (after_cr_ && begin_ < end_) {
      after_cr_ = false;
      if (buffer_[begin_] == '\n') ++begin_;
    }
    if (next_cr_ < begin_) next_cr_ = find('\r', begin_);
    if (next_lf_ < begin_) next_lf_ = find('\n', begin_);
    const std::size_t stop = std::min(next_cr_, next_lf_);
    check_length(stop - begin_);
    if (stop < end_ || (ended_ && begin_ < end_)) {
      const std::string_view line(buffer_.data() + begin_, stop - begin_);
      after_cr_ = stop == next_cr_;
      begin_ = std::min(stop + 1, end_);
      ++line_number_;
      return without_file_marks(line);
    }
    if (ended_) return std::nullopt;
    refill();
  }
}

std::optional<std::string_view> LineReader::next_content() {
  while (const std::optional<std::string_view> line = next()) {
    at_line(line_number_, [&] { check_encoding(*line); });
    if (const std::string_view text = content(*line); !text.empty()) return text;
  }
  return std::nullopt;
}

std::size_t LineReader::find(char byte, std::size_t from) const {
  return std::min(std::string_view(buffer_.data(), end_).find(byte, from), end_);
}

void LineReader::check_length(std::size_t length) const {
  if (length <= kMaxLineBytes) return;
  throw InputError(msg::line_too_long(), line_number_ + 1);
}

// Called when the unread bytes hold no line end.
void LineReader::refill() {
  const std::size_t kept = end_ - begin_;
  if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, kept);
  // One step to the full size spares a long line its copies; pages that stay untouched cost nothing.
  if (kept > 16 * kChunk) buffer_.reserve(kMaxLineBytes + kChunk);
  if (buffer_.size() < kept + chunk_) buffer_.resize(kept + chunk_);
  const std::size_t count =
      at_line(line_number_ + 1, [&] { return decoder_.read(buffer_.data() + kept, chunk_); });
  ended_ = count == 0;
  begin_ = 0;
  end_ = kept + count;
  next_cr_ = find('\r', kept);
  next_lf_ = find('\n', kept);
}

}  // namespace faceup::core
