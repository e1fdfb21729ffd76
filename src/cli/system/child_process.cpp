#include "cli/system/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <utility>

#include "cli/system/descriptor.hpp"
#include "cli/system/signals.hpp"
#include "engine/limits.hpp"
#include "messages/matches.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace faceup::cli {
namespace {

namespace msg = core::msg;

void close_end(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

// Returns 0, or the error.
int spawn(pid_t& id, std::vector<std::string>& words, int input, int output) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  sigset_t ignored_by_us;
  sigemptyset(&ignored_by_us);
  sigaddset(&ignored_by_us, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
  posix_spawnattr_setpgroup(&attributes, 0);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawnp(&id, arguments.front(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

ChildProcess::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  read_end = ends[0];
  write_end = ends[1];
}

ChildProcess::Pipe::~Pipe() {
  close_end(read_end);
  close_end(write_end);
}

ChildProcess::ChildProcess(std::vector<std::string> words) {
  // Until its ends are marked, a new pipe would leak into a program that another thread starts.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  int error = 0;
  try {
    error = spawn(id_, words, input_.emplace().read_end, output_.emplace().write_end);
  } catch (const std::system_error& no_pipe) {
    error = no_pipe.code().value();
  }
  if (error != 0)
    throw core::InputError(msg::cannot_run(core::printable(words.front(), 300), reason_for(error)));
  close_end(output_->write_end);
  fcntl(input_->write_end, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  constexpr double kSecondsToFinish = 2;
  if (id_ == 0) return;
  close_input();
  static_cast<void>(await_ending(kSecondsToFinish));
  kill();
}

ChildProcess::Reply ChildProcess::ask(std::string_view line, const std::function<bool()>& patient) {
  constexpr auto kTick = static_cast<int>(core::engine::kTickInterval.count());
  for (;;) {
    if (!line.empty()) {
      const ssize_t written = write(input_->write_end, line.data(), line.size());
      line.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    if (line.empty()) {
      if (std::optional<std::string> answer = take_line()) return {Outcome::kAnswered, std::move(*answer)};
    }
    if (!patient()) return {Outcome::kGivenUp};
    pollfd awaited =
        line.empty() ? pollfd{output_->read_end, POLLIN, 0} : pollfd{input_->write_end, POLLOUT, 0};
    if (poll(&awaited, 1, kTick) > 0) {
      if (line.empty() && !receive()) return {Outcome::kEnded};
    } else if (ending() && poll(&awaited, 1, 0) <= 0) {  // its children may keep the pipe open
      return {Outcome::kEnded};
    }
  }
}

std::optional<std::string> ChildProcess::waiting_line() {
  if (wait_for_input(output_->read_end, {})) receive();
  return take_line();
}

void ChildProcess::close_input() { close_end(input_->write_end); }

std::optional<std::string> ChildProcess::take_line() {
  const std::size_t end = std::min(received_.find('\n'), kLongestAnswer);
  if (end >= received_.size()) return std::nullopt;
  std::string line = received_.substr(0, end);
  received_.erase(0, end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

// False at the end of its output.
bool ChildProcess::receive() {
  std::array<char, kLongestAnswer> buffer{};
  const ssize_t count = read(output_->read_end, buffer.data(), buffer.size());
  if (count > 0) received_.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0 || (count < 0 && errno == EINTR);
}

// It is not reaped here, so that its group's number cannot pass to a stranger before `kill`.
std::optional<ChildProcess::Ending> ChildProcess::ending() const {
  siginfo_t info{};
  if (waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
    return std::nullopt;
  }
  // macOS also reports a child that has only stopped or continued.
  if (info.si_code != CLD_EXITED && info.si_code != CLD_KILLED && info.si_code != CLD_DUMPED)
    return std::nullopt;
  return Ending{info.si_code != CLD_EXITED, info.si_status};
}

std::optional<ChildProcess::Ending> ChildProcess::await_ending(double seconds) const {
  const core::engine::Stopwatch clock;
  while (!ending() && clock.seconds() < seconds && !interrupted()) poll(nullptr, 0, 1);
  return ending();
}

void ChildProcess::kill() {
  if (id_ == 0) return;
  ::kill(-id_, SIGKILL);
  ::kill(id_, SIGKILL);  // it may have left its group
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
}

}  // namespace faceup::cli
