#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace faceup::core {

// Puts up to `size` bytes into `buffer` and returns their number: 0 at the end, and otherwise as soon as
// it has any.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

// `text` must outlive the source.
ByteSource bytes_of(std::string_view text);

// Whether the system's iconv has an encoding of this name.
bool is_encoding(std::string_view name);

// Turns a source into UTF-8, from the encoding that its byte-order mark names, or else from `encoding`.
// With neither, the bytes pass as they are. So does the mark.
class Decoder {
 public:
  explicit Decoder(ByteSource source, std::string_view encoding = {});

  // As a ByteSource. It waits for no byte beyond the end of a line. Throws InputError at bytes that the
  // encoding does not have, once all before them is handed out.
  std::size_t read(char* buffer, std::size_t size);

 private:
  void start();
  void read_raw();
  void convert_raw();

  ByteSource source_;
  std::string encoding_;
  std::shared_ptr<void> converter_;  // none for UTF-8
  bool started_ = false, ended_ = false, broken_ = false;
  std::string raw_;    // read, and not yet converted
  std::string ready_;  // converted, and not yet handed out
};

}  // namespace faceup::core
