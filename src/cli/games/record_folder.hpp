#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace faceup::cli {

// A folder of records named game-0001.txt and so on. Each appears whole, and no file is ever replaced: the
// numbers go on from the highest that is there. Failures are thrown as InputError.
class RecordFolder {
 public:
  // Makes the folder, and fails now if it cannot be written to.
  explicit RecordFolder(std::string_view path);

  void add(std::string_view record);

 private:
  std::filesystem::path path_;
  std::uint64_t last_number_ = 0;
};

}  // namespace faceup::cli
