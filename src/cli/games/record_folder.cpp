#include "cli/games/record_folder.hpp"

#include <algorithm>
#include <string>
#include <system_error>

#include "cli/system/descriptor.hpp"
#include "cli/system/draft.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrefix = "game-";
constexpr std::size_t kDigits = 4;

std::string file_name(std::uint64_t number) {
  const std::string digits = std::to_string(number);
  return std::string(kPrefix).append(kDigits - std::min(kDigits, digits.size()), '0') + digits + ".txt";
}

std::uint64_t number_of(const fs::path& file) {
  const std::string stem = file.stem().string();
  return stem.starts_with(kPrefix) ? core::parse_whole_number(stem.substr(kPrefix.size())).value_or(0) : 0;
}

}  // namespace

RecordFolder::RecordFolder(std::string_view path) : path_(path) {
  std::error_code error;
  fs::create_directories(path_, error);
  check_written(path, error.value());
  for (const fs::directory_entry& file : fs::directory_iterator(path_, error)) {
    last_number_ = std::max(last_number_, number_of(file.path()));
  }
  check_written(path, error.value());
  remove_abandoned_drafts(path_);
  const Draft trial(path_ / file_name(0), std::string(path), "");
}

void RecordFolder::add(std::string_view record) {
  const fs::path next = path_ / file_name(last_number_ + 1);
  Draft draft(next, next.string(), record);
  // Another match may be saving here too.
  while (!draft.publish_as_new(path_ / file_name(++last_number_))) {
  }
}

}  // namespace faceup::cli
