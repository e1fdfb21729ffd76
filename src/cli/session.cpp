#include "cli/session.hpp"

#include "api/resources.hpp"
#include "cli/system/signals.hpp"
#include "messages/commands.hpp"
#include "messages/process.hpp"

namespace faceup::cli {
namespace {

constexpr double kQuietSeconds = 1, kRedrawSeconds = 0.2;

// 1234567 as "1,234,567".
std::string grouped(std::uint64_t number, std::string_view separator) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, separator);
  return text;
}

std::string bar(std::uint64_t done, std::uint64_t total) {
  constexpr std::uint64_t kWidth = 20;
  const std::uint64_t filled = kWidth * done / total;
  return " [" + std::string(filled, '#') + std::string(kWidth - filled, '-') + ']';
}

}  // namespace

core::api::Context Session::context(const core::engine::Resources& resources) {
  output_.flush();  // here, because the watcher must not throw into a search
  core::api::Context context = core::api::make_context(resources);
  context.begin([this](const core::api::Progress& progress) {
    show_progress(progress);
    return !interrupted();
  });
  return context;
}

void Session::stop_if_interrupted() {
  if (!interrupted()) return;
  output_.flush();
  output_.clear_progress();
  throw Interrupted();
}

void Session::tick(std::uint64_t nodes, std::uint64_t answered) {
  stop_if_interrupted();
  output_.flush();
  show_progress({nodes, answered});
}

void Session::tick_idle() {
  since_idle_ = {};
  output_.clear_progress();
  tick();
}

void Session::show_progress(const core::api::Progress& progress) {
  const auto [nodes, answered, total] = progress;
  const bool has_bar = with_bar_ && answered < total;
  const double seconds = since_idle_.seconds();
  if (seconds < (has_bar ? kRedrawSeconds : kQuietSeconds) || since_shown_.seconds() < kRedrawSeconds) return;
  since_shown_ = {};
  if (activity_.empty()) set_activity(core::msg::working());
  const std::string separator = say(core::msg::thousands_separator());
  std::string counts;
  if (answered > 0 && !with_bar_) counts += say(core::msg::progress_answered(grouped(answered, separator)));
  if (nodes > 0) counts += say(core::msg::progress_nodes(grouped(nodes, separator)));
  if (has_bar) counts = bar(answered, total);
  output_.show_progress(say(core::msg::progress(activity_, static_cast<std::uint64_t>(seconds), counts)));
}

}  // namespace faceup::cli
