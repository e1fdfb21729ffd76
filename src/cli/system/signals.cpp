#include "cli/system/signals.hpp"

#include <sys/time.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <initializer_list>

namespace faceup::cli {
namespace {

constexpr int kGraceMicroseconds = 800'000;

std::atomic<int> received = 0;  // a global, since a signal handler can reach nothing else

void set_handler(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_NODEFER;
  sigaction(signal, &action, nullptr);
}

[[noreturn]] void exit_by(int signal) {
  set_handler(signal, SIG_DFL);
  static_cast<void>(std::raise(signal));
  std::_Exit(128 + signal);  // the signal is blocked
}

void on_interrupt(int signal) {
  if (received.exchange(signal) != 0) return;
  set_handler(SIGALRM, [](int) { exit_interrupted(); });
  itimerval grace{};
  grace.it_value.tv_usec = kGraceMicroseconds;
  setitimer(ITIMER_REAL, &grace, nullptr);
}

// A shell starts its background jobs with SIGINT ignored, so that Ctrl-C spares them, and nohup ignores
// SIGHUP.
void handle_unless_ignored(int signal) {
  struct sigaction inherited {};
  sigaction(signal, nullptr, &inherited);
  if (inherited.sa_handler != SIG_IGN) set_handler(signal, on_interrupt);
}

}  // namespace

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) handle_unless_ignored(signal);
  set_handler(SIGXFSZ, SIG_IGN);  // a file at its size limit is then a failed write, like a full disk
}

bool interrupted() { return received != 0; }

void exit_interrupted() { exit_by(received); }

void exit_on_closed_pipe() { exit_by(SIGPIPE); }

}  // namespace faceup::cli
