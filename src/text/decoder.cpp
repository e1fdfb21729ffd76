#include "text/decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "messages/reading.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"

namespace faceup::core {
namespace {

using namespace std::string_view_literals;

// A browser decodes files itself, and iconv's tables would weigh on the page.
#ifdef __EMSCRIPTEN__
constexpr bool kHasIconv = false;
#else
constexpr bool kHasIconv = true;
#endif

constexpr std::size_t kRawChunk = 4096;

struct Mark {
  std::string_view bytes, encoding;
};
// A mark stands before the shorter one that it begins with.
constexpr std::array<Mark, 5> kMarks{{{"\xEF\xBB\xBF", ""},
                                      {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                      {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                      {"\xFF\xFE", "UTF-16LE"},
                                      {"\xFE\xFF", "UTF-16BE"}}};

std::shared_ptr<void> converter_from(std::string_view encoding) {
  if constexpr (!kHasIconv) return nullptr;
  // To iconv, no name means the locale's encoding, and "//IGNORE" skips what it cannot read.
  if (encoding.empty() || encoding.find('/') != std::string_view::npos) return nullptr;
  iconv_t converter = iconv_open("UTF-8", std::string(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return {converter, iconv_close};
}

}  // namespace

ByteSource bytes_of(std::string_view text) {
  return [text](char* buffer, std::size_t size) mutable {
    const std::size_t count = text.copy(buffer, size);
    text.remove_prefix(count);
    return count;
  };
}

bool is_encoding(std::string_view name) { return converter_from(name) != nullptr; }

Decoder::Decoder(ByteSource source, std::string_view encoding)
    : source_(std::move(source)), encoding_(encoding) {}

std::size_t Decoder::read(char* buffer, std::size_t size) {
  if (!std::exchange(started_, true)) start();
  while (ready_.empty() && !ended_ && !broken_) {
    if (!converter_) return source_(buffer, size);
    read_raw();
    convert_raw();
  }
  if (ready_.empty() && broken_) throw InputError(msg::not_in_encoding(quote(encoding_)));
  const std::size_t count = ready_.copy(buffer, size);
  ready_.erase(0, count);
  return count;
}

void Decoder::start() {
  const auto may_follow = [this](const Mark& mark) {
    return raw_.size() < mark.bytes.size() && mark.bytes.starts_with(raw_);
  };
  while (!ended_ && std::any_of(kMarks.begin(), kMarks.end(), may_follow)) read_raw();
  const auto* const mark = std::find_if(kMarks.begin(), kMarks.end(),
                                        [this](const Mark& each) { return raw_.starts_with(each.bytes); });
  if (mark != kMarks.end()) encoding_ = mark->encoding;
  if (encoding_.empty()) return ready_.swap(raw_);
  converter_ = converter_from(encoding_);
  if (!converter_) throw InputError(msg::not_an_encoding(quote(encoding_)));
  convert_raw();
}

void Decoder::read_raw() {
  std::array<char, kRawChunk> chunk;
  const std::size_t count = source_(chunk.data(), chunk.size());
  raw_.append(chunk.data(), count);
  ended_ = count == 0;
}

void Decoder::convert_raw() {
  if constexpr (!kHasIconv) return;
  // Windows' `copy` closes even a UTF-16 file with a Ctrl-Z of one byte.
  if (ended_ && raw_ == "\x1A") raw_.clear();
  for (int error = E2BIG; error == E2BIG;) {
    std::array<char, kRawChunk> chunk;
    char *from = raw_.data(), *to = chunk.data();
    std::size_t unread = raw_.size(), room = chunk.size();
    // Given nothing, iconv lets go of a letter that waited for its accent.
    char** const input = ended_ && raw_.empty() ? nullptr : &from;
    error = iconv(static_cast<iconv_t>(converter_.get()), input, &unread, &to, &room) == SIZE_MAX ? errno : 0;
    raw_.erase(0, raw_.size() - unread);
    ready_.append(chunk.data(), to);
    broken_ = error == EILSEQ || (error == EINVAL && ended_);
  }
}

}  // namespace faceup::core
