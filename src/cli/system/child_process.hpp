#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace faceup::cli {

// Another program, which answers a line with a line. It has our standard error, and a process group of its
// own, so that its children can be ended with it.
class ChildProcess {
 public:
  static constexpr std::size_t kLongestAnswer = 4096;

  enum class Outcome : std::uint8_t { kAnswered, kEnded, kGivenUp };
  struct Reply {
    Outcome outcome;
    std::string line{};  // cut after kLongestAnswer
  };
  struct Ending {
    bool by_signal = false;
    int number = 0;  // of the signal, or the exit status
  };

  // Looks for `words[0]` as a shell would, and runs it without one. Throws InputError if that fails.
  explicit ChildProcess(std::vector<std::string> words);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  // Closes its input, gives it a moment to finish unless we were interrupted, and ends what is left.
  ~ChildProcess();

  // `patient` is asked many times a second during a wait, and returns false to give up.
  Reply ask(std::string_view line, const std::function<bool()>& patient);

  // A whole line that it has written, and that no `ask` has taken.
  std::optional<std::string> waiting_line();

  // After this, only an empty text may be asked.
  void close_input();

  // How it ended, if it does so within a moment.
  [[nodiscard]] std::optional<Ending> await_ending(double seconds) const;

  // Ends it and its children at once.
  void kill();

 private:
  struct Pipe {
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    int read_end = -1, write_end = -1;
  };

  [[nodiscard]] std::optional<Ending> ending() const;
  std::optional<std::string> take_line();
  bool receive();

  // We keep the read end of its input open too, so that writing to a dead program raises no SIGPIPE.
  std::optional<Pipe> input_, output_;
  pid_t id_ = 0;  // 0 once it is gone
  std::string received_;
};

}  // namespace faceup::cli
