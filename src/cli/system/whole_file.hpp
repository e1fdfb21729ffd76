#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace faceup::cli {

// Whether `path` is a device, a pipe, a descriptor such as /dev/fd/3 whatever is behind it, or "-".
bool is_stream(std::string_view path);

// A file that appears only when it is complete: until then, and after any failure, an older file of that
// name stays as it was. A stream is simply added to, and "-" is standard output. Failures are thrown as
// InputError.
class WholeFile {
 public:
  // Fails now, before any long work, if the file could not be written later. Leaves nothing behind.
  explicit WholeFile(std::string_view path);

  // As it was given.
  [[nodiscard]] const std::string& name() const { return name_; }
  // With links followed, so that they stay links.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool is_stream() const { return stream_; }
  [[nodiscard]] bool is_standard_output() const;

  void write(std::string_view bytes) const;

 private:
  std::string name_;
  std::filesystem::path path_;
  bool stream_;
  std::optional<int> inherited_;  // the descriptor that it names, if that is one of ours
};

}  // namespace faceup::cli
