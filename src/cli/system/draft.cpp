#include "cli/system/draft.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace faceup::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHiddenPrefix = ".faceup-draft-";
constexpr mode_t kNewFile = 0666;

int error_of(int result) { return result < 0 ? errno : 0; }

std::string path_of(const Descriptor& file) { return "/proc/self/fd/" + std::to_string(file.number()); }

}  // namespace

// A draft is locked from the start, which tells it from an abandoned one.
Draft::Draft(const fs::path& target, std::string name, std::string_view bytes)
    : folder_(target.parent_path() / "."), name_(std::move(name)) {
  if (!open_nameless()) {
    take_hidden_name([this](const char* path) {
      const int number = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, kNewFile);
      if (number < 0) return errno;
      file_ = Descriptor(number);
      flock(number, LOCK_EX);
      return is_file_at(number, path) ? 0 : EEXIST;  // it was cleared away before the lock
    });
  }
  const int error = write_all(file_.number(), bytes);
  if (error != 0 && !hidden_name_.empty()) unlink(hidden_name_.c_str());
  check_written(name_, error);
}

Draft::~Draft() {
  if (!hidden_name_.empty()) unlink(hidden_name_.c_str());
}

// Only Linux has such files, and not on every file system.
bool Draft::open_nameless() {
#ifdef O_TMPFILE
  file_ = Descriptor(open(folder_.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, kNewFile));
#endif
  if (!file_ || !is_file_at(file_.number(), path_of(file_).c_str())) return false;
  flock(file_.number(), LOCK_EX);
  return true;
}

void Draft::take_hidden_name(const std::function<int(const char*)>& create) {
  for (int number = 0; hidden_name_.empty(); ++number) {
    const fs::path path =
        folder_ / (std::string(kHiddenPrefix) + std::to_string(getpid()) + '-' + std::to_string(number));
    const int error = create(path.c_str());
    if (error == EEXIST) continue;
    check_written(name_, error);
    hidden_name_ = path;
  }
}

int Draft::link_to(const char* target) const {
  const std::string source = hidden_name_.empty() ? path_of(file_) : hidden_name_.string();
  return error_of(linkat(AT_FDCWD, source.c_str(), AT_FDCWD, target, AT_SYMLINK_FOLLOW));
}

void Draft::copy_permissions_of(const fs::path& file) const {
  struct stat old {};
  if (stat(file.c_str(), &old) == 0) fchmod(file_.number(), old.st_mode & 0777);  // some systems have none
}

void Draft::sync() const { check_written(name_, error_of(fsync(file_.number()))); }

bool Draft::publish_as_new(const fs::path& target) {
  const int error = link_to(target.c_str());
  if (error == 0 || error == EEXIST) return error == 0;
  // A memory stick's file system has no links.
  if (hidden_name_.empty()) check_written(name_, error);
  std::error_code missing;
  if (fs::exists(fs::symlink_status(target, missing))) return false;
  publish_over(target);
  return true;
}

void Draft::publish_over(const fs::path& target) {
  copy_permissions_of(target);
  sync();
  if (hidden_name_.empty() && publish_as_new(target)) return;
  take_hidden_name([this](const char* path) { return link_to(path); });
  check_written(name_, error_of(rename(hidden_name_.c_str(), target.c_str())));
  hidden_name_.clear();
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code unreadable;
  for (fs::directory_iterator entry(folder / ".", unreadable), end; entry != end;
       entry.increment(unreadable)) {
    const fs::path& path = entry->path();
    if (!path.filename().string().starts_with(kHiddenPrefix)) continue;
    const Descriptor file(open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file && flock(file.number(), LOCK_EX | LOCK_NB) == 0 && is_file_at(file.number(), path.c_str())) {
      unlink(path.c_str());
    }
  }
}

}  // namespace faceup::cli
