#include "cli/input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "cli/system/descriptor.hpp"
#include "messages/process.hpp"
#include "messages/reading.hpp"
#include "text/quote.hpp"

namespace faceup::cli {

namespace msg = core::msg;
using core::engine::kTickInterval;

std::string_view read_encoding(const core::api::Arguments& arguments) {
  const std::optional<std::string_view> name = arguments.text(kEncoding);
  if (name && !core::is_encoding(*name)) {
    arguments.refuse_for(kEncoding, core::InputError(msg::not_an_encoding(core::quote(*name))));
  }
  return name.value_or("");
}

Input::Input(std::optional<std::string_view> path, Session& session, std::string_view encoding)
    : session_(session),
      name_(session.say(msg::standard_input())),
      on_wait_([&session] { session.tick_idle(); }),
      lines_([this](char* buffer, std::size_t size) { return read(buffer, size); }, encoding) {
  if (!path || *path == "-") return;
  name_ = path->empty() ? "\"\"" : core::printable(*path, 300);
  descriptor_ = open(std::string(*path).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) {
    const int error = errno;
    session.stop_if_interrupted();  // opening a named pipe waits for its writer
    cannot_read(error);
  }
  opened_ = true;
}

Input::~Input() {
  if (opened_) close(descriptor_);
}

std::size_t Input::read(char* buffer, std::size_t size) {
  for (;;) {
    wait_until_readable();
    const ssize_t count = ::read(descriptor_, buffer, size);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR && errno != EAGAIN) cannot_read(errno);
  }
}

void Input::wait_until_readable() {
  bool ready = wait_for_input(descriptor_, {});
  if (ready && since_wait_.elapsed() < kTickInterval) return;
  do {
    on_wait_();
    ready = wait_for_input(descriptor_, kTickInterval);
  } while (!ready);
  since_wait_ = {};
}

void Input::cannot_read(int error) const {
  const auto& phrase = error == EISDIR ? msg::cannot_read_folder : msg::cannot_read;
  throw ReadFailure(session_.say(phrase(name_, reason_for(error))));
}

std::string Input::locate(std::string_view message, std::size_t line) const {
  return session_.say(line > 0 ? msg::in_file_at_line(name_, line, message) : msg::in_file(name_, message));
}

void Input::fail(const core::InputError& error) const {
  throw Failure(locate(session_.say(error), error.line() > 0 ? error.line() : lines_.line_number()));
}

}  // namespace faceup::cli
