#include "cli/system/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "messages/process.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"

namespace faceup::cli {
namespace {

// macOS cannot `poll` a terminal, and nothing can `select` a descriptor with a high number.
bool wait_for(int descriptor, short event, std::chrono::milliseconds patience) {
  const auto milliseconds = static_cast<int>(patience.count());
  int result = 0;
  if (descriptor < FD_SETSIZE) {
    fd_set set{};
    FD_SET(descriptor, &set);
    timeval time{milliseconds / 1000, milliseconds % 1000 * 1000};
    result = select(descriptor + 1, event == POLLIN ? &set : nullptr, event == POLLOUT ? &set : nullptr,
                    nullptr, &time);
  } else {
    pollfd watched{descriptor, event, 0};
    result = poll(&watched, 1, milliseconds);
  }
  return result > 0 || (result < 0 && errno != EINTR);
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

bool is_file_at(int descriptor, const char* path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
         opened.st_ino == named.st_ino;
}

bool wait_for_input(int descriptor, std::chrono::milliseconds patience) {
  return wait_for(descriptor, POLLIN, patience);
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {  // whoever started us left the descriptor non-blocking
      wait_for(descriptor, POLLOUT, std::chrono::seconds(1));
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

int read_all(int descriptor, std::string& bytes) {
  std::array<char, 1 << 14> buffer{};
  for (off_t offset = 0;;) {
    const ssize_t count = pread(descriptor, buffer.data(), buffer.size(), offset);
    if (count <= 0) return count == 0 ? 0 : errno;
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
    offset += count;
  }
}

void check_written(std::string_view path, int error) {
  if (error == 0) return;
  throw core::InputError(core::msg::cannot_write(core::printable(path, 300), reason_for(error)));
}

core::Argument reason_for(int error) {
  namespace msg = core::msg;
  switch (error) {
    case ENOENT:
      return msg::system_no_file();
    case EACCES:
      return msg::system_no_permission();
    case EISDIR:
      return msg::system_is_folder();
    case ENOTDIR:
      return msg::system_not_folder();
    case ENOSPC:
      return msg::system_no_space();
    case EROFS:
      return msg::system_read_only();
    case EFBIG:
      return msg::system_file_too_large();
    default:
      return std::generic_category().message(error);
  }
}

bool has_reader(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

void wait_for_room([[maybe_unused]] int descriptor, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr int kLargestPipe = 1 << 20;  // that Linux gives to any user
  long capacity = fcntl(descriptor, F_GETPIPE_SZ);
  if (capacity < 0) return;
  if (capacity < kLargestPipe)
    capacity = std::max<long>(capacity, fcntl(descriptor, F_SETPIPE_SZ, kLargestPipe));
  const long room = capacity - static_cast<long>(bytes);
  if (room < 0) return;
  // A pipe holds pages. Any two in a row are more than half full, save at the ends.
  const long at_the_ends = 3 * sysconf(_SC_PAGESIZE);
  for (int queued = 0; ioctl(descriptor, FIONREAD, &queued) == 0;) {
    if (queued == 0 || 2L * queued + at_the_ends <= room) return;
    pollfd reader_gone{descriptor, 0, 0};
    if (poll(&reader_gone, 1, 2) > 0) return;
  }
#endif
}

}  // namespace faceup::cli
