#include "cli/system/whole_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <system_error>

#include "cli/system/descriptor.hpp"
#include "cli/system/draft.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace fs = std::filesystem;

fs::path true_folder_of(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path.parent_path() / ".", missing);
}

// Such as /dev/fd/3 or /proc/1234/fd/3. It looks like a link to a file, but stands for an opening of it.
bool names_descriptor(const fs::path& path) {
  const fs::path folder = true_folder_of(path);
  return folder == "/dev/fd" || (folder.string().starts_with("/proc/") && folder.filename() == "fd");
}

// Unlike fs::canonical, this also follows a link to a file that is not there yet.
fs::path follow_links(fs::path path) {
  for (std::error_code no_link; !names_descriptor(path);) {
    const fs::path target = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

std::optional<int> own_descriptor(const fs::path& path) {
  const std::optional<std::uint64_t> number = core::parse_whole_number(path.filename().string());
  if (!number || !names_descriptor(path) || true_folder_of(path) != true_folder_of("/dev/fd/0")) {
    return std::nullopt;
  }
  return static_cast<int>(std::min<std::uint64_t>(*number, INT_MAX));
}

// What faceup opened for itself is marked to close at `exec`, which nothing that it inherits can be.
bool was_given_for_writing(int descriptor) {
  return fcntl(descriptor, F_GETFD) == 0 && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

}  // namespace

bool is_stream(std::string_view path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  // A ring of links has no status.
  return path == "-" || fs::is_other(status) ||
         (fs::status_known(status) && names_descriptor(follow_links(path)));
}

WholeFile::WholeFile(std::string_view path)
    : name_(path), path_(path == "-" ? "/dev/stdout" : path), stream_(cli::is_stream(path)) {
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (status.type() != fs::file_type::not_found || path.empty()) check_written(name_, error.value());
  if (fs::is_directory(status)) check_written(name_, EISDIR);
  path_ = follow_links(path_);
  inherited_ = path == "-" ? STDOUT_FILENO : own_descriptor(path_);
  if (inherited_) {
    check_written(name_, was_given_for_writing(*inherited_) ? 0 : EBADF);
  } else if ((stream_ || fs::exists(status)) && access(path_.c_str(), W_OK) != 0) {
    check_written(name_, errno);
  }
  if (stream_) return;
  remove_abandoned_drafts(path_.parent_path());
  const Draft trial(path_, name_, "");
}

bool WholeFile::is_standard_output() const {
  return inherited_ == STDOUT_FILENO || (stream_ && is_file_at(STDOUT_FILENO, path_.c_str()));
}

void WholeFile::write(std::string_view bytes) const {
  if (!stream_) return Draft(path_, name_, bytes).publish_over(path_);
  if (inherited_) return check_written(name_, write_all(*inherited_, bytes));
  const Descriptor stream(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  check_written(name_, stream ? write_all(stream.number(), bytes) : errno);
}

}  // namespace faceup::cli
