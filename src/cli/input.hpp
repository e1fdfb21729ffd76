#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "api/arguments.hpp"
#include "cli/session.hpp"
#include "cli/status.hpp"
#include "messages/help_options.hpp"
#include "text/input_error.hpp"
#include "text/line_reader.hpp"

namespace faceup::cli {

// A file that cannot be opened or read.
class ReadFailure : public Failure {
 public:
  using Failure::Failure;
};

inline constexpr core::api::Option kEncoding{"encoding", "NAME", core::msg::help_encoding};

// Empty if none is given. Throws OptionError.
std::string_view read_encoding(const core::api::Arguments& arguments);

// A file or standard input. Before it waits for more, it flushes the answers so far, and it notices
// Ctrl-C while it waits.
class Input {
 public:
  // No path, or "-", is standard input.
  Input(std::optional<std::string_view> path, Session& session, std::string_view encoding = {});
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  // Fit for a message.
  [[nodiscard]] const std::string& name() const { return name_; }

  // Use one of these two: lines of text, or raw bytes as from a ByteSource.
  core::LineReader& lines() { return lines_; }
  std::size_t read(char* buffer, std::size_t size);

  // "FILE, line 3: message". Any thread may call it.
  [[nodiscard]] std::string locate(std::string_view message, std::size_t line) const;

  // Turns `error` into a Failure that names the file and the line: its own, or else the last one read.
  [[noreturn]] void fail(const core::InputError& error) const;

  // Replaces what is done before a wait, and again and again during a wait or a long read.
  void on_wait(std::function<void()> action) { on_wait_ = std::move(action); }

 private:
  void wait_until_readable();
  [[noreturn]] void cannot_read(int error) const;

  const Session& session_;
  std::string name_;
  int descriptor_ = 0;
  bool opened_ = false;
  std::function<void()> on_wait_;
  core::engine::Stopwatch since_wait_;
  core::LineReader lines_;
};

}  // namespace faceup::cli
