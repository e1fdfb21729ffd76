#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "api/context.hpp"
#include "cli/output.hpp"
#include "cli/text/voice.hpp"
#include "engine/limits.hpp"
#include "engine/resources.hpp"
#include "text/input_error.hpp"

namespace faceup::cli {

// What a running command has of its process: output, progress and Ctrl-C.
class Session {
 public:
  Output& output() { return output_; }

  [[nodiscard]] Voice voice() const { return voice_; }
  void set_voice(Voice voice) {
    voice_ = voice;
    output_.set_language(voice.language);
  }
  // In the user's language. Any thread may call these.
  [[nodiscard]] std::string say(const core::Message& message) const { return voice_.say(message); }
  [[nodiscard]] std::string say(const core::InputError& error) const { return error.in(voice_.language); }

  // For operations on this thread. It shows progress, and stops them at Ctrl-C:
  // call `stop_if_interrupted` before taking an "unknown" for an answer.
  core::api::Context context(const core::engine::Resources& resources);

  // Throws Interrupted after Ctrl-C.
  void stop_if_interrupted();

  // For long work that has no budget: call it now and then. It flushes, shows progress, and throws
  // Interrupted after Ctrl-C. Counts of 0 are not shown.
  void tick(std::uint64_t nodes = 0, std::uint64_t answered = 0);

  // The same while waiting for input, which is no work: the second before progress shows starts anew.
  void tick_idle();

  // The first words of the progress line.
  // With a bar, that shows how many of its items are done, in place of the counts.
  void set_activity(const core::Message& activity, bool with_bar = false) {
    activity_ = say(activity);
    with_bar_ = with_bar;
  }

 private:
  void show_progress(const core::api::Progress& progress);

  Output output_;
  Voice voice_;
  std::string activity_;
  bool with_bar_ = false;
  core::engine::Stopwatch since_idle_, since_shown_;
};

}  // namespace faceup::cli
