#include "cli/output.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <utility>

#include "cli/status.hpp"
#include "cli/system/descriptor.hpp"
#include "cli/system/environment.hpp"
#include "cli/system/signals.hpp"
#include "messages/process.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"

namespace faceup::cli {
namespace {

constexpr std::size_t kFileBufferBytes = std::size_t{64} << 10;

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 8 ? size.ws_col : 80;
}

}  // namespace

Output::Output() : buffer_bytes_(has_reader(STDOUT_FILENO) ? PIPE_BUF : kFileBufferBytes) {}

void Output::flush() {
  if (!buffer_.empty()) send(buffer_);
}

void Output::send(std::string_view answers) {
  if (progress_width_ > 0 && isatty(STDOUT_FILENO) != 0) clear_progress();
  if (answers.size() > PIPE_BUF) wait_for_room(STDOUT_FILENO, answers.size());
  const int error = write_all(STDOUT_FILENO, answers);
  buffer_.clear();
  if (error == EPIPE) exit_on_closed_pipe();
  if (error != 0) throw Failure(core::msg::cannot_write_output(reason_for(error)).in(language_));
}

void Output::note(std::string_view line) {
  flush();
  clear_progress();
  write_all(STDERR_FILENO, std::string(line) + '\n');
}

void Output::complain(std::string_view message) { note("faceup: " + std::string(message)); }

void Output::show_progress(std::string_view text) {
  if (isatty(STDERR_FILENO) == 0) return;
  // A line that wraps could not be erased; the margin leaves room for the "..." of a cut one, and for "^C".
  const std::string line = core::printable(text, terminal_columns() - 6);
  clear_progress();
  write_all(STDERR_FILENO, line);
  progress_width_ = core::count_characters(line) + 2;  // the terminal may echo "^C" after it
}

void Output::clear_progress() {
  if (progress_width_ == 0) return;
  write_all(STDERR_FILENO, '\r' + std::string(std::exchange(progress_width_, 0), ' ') + '\r');
}

bool Output::wants_colour() {
  return isatty(STDOUT_FILENO) != 0 && environment("TERM") != "dumb" && environment("NO_COLOR").empty();
}

}  // namespace faceup::cli
