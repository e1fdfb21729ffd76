#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "text/decoder.hpp"

namespace faceup::core {

inline constexpr std::size_t kMaxLineBytes = std::size_t{16} << 20;

// Throws InputError, which names the cause, unless `line` is text in UTF-8.
void check_encoding(std::string_view line);

// Splits text into lines, however it was saved: LF, CRLF or CR; with or without a byte-order mark, a final
// newline and a closing Ctrl-Z. It asks its source for more only when it holds no finished line, so whoever
// sends a line can wait for the answer.
class LineReader {
 public:
  // `encoding` is as for a Decoder.
  explicit LineReader(ByteSource source, std::string_view encoding = {});
  // `text` must outlive the reader.
  explicit LineReader(std::string_view text);

  // The next line, valid until the next call; empty at the end. It has yet to pass `check_encoding`.
  // Throws InputError as soon as a line passes kMaxLineBytes, or the Decoder fails.
  std::optional<std::string_view> next();

  // The `content` of the next line that has any: blank lines and comments are passed over.
  // Each line on the way is checked.
  std::optional<std::string_view> next_content();

  // Of the line last returned, counted from 1.
  [[nodiscard]] std::size_t line_number() const { return line_number_; }

 private:
  [[nodiscard]] std::size_t find(char byte, std::size_t from) const;
  void check_length(std::size_t length) const;
  void refill();

  Decoder decoder_;
  std::size_t chunk_;  // how much to ask for at once
  std::string buffer_;
  std::size_t begin_ = 0, end_ = 0;  // the unread part of the buffer
  // The first CR and LF from `begin_` on, or `end_`. Kept so that no byte is searched twice for either.
  std::size_t next_cr_ = 0, next_lf_ = 0;
  bool after_cr_ = false;  // an LF that comes next belongs to the line before
  bool ended_ = false;
  std::size_t line_number_ = 0;
};

}  // namespace faceup::core
