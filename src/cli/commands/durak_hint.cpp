#include <cstring>
#include <filesystem>
#include <system_error>
#include <utility>
#include <variant>

#include "api/bounds.hpp"
#include "api/errors.hpp"
#include "api/games/game_options.hpp"
#include "api/games/hint.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/stream.hpp"
#include "cli/text/play_text.hpp"
#include "durak/notation/noted_line.hpp"
#include "durak/notation/standing_rules.hpp"
#include "durak/player/thinking.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"
#include "messages/hints.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace engine = core::engine;
namespace msg = core::msg;
using ViewItem = std::variant<api::Mover, core::InputError>;

constexpr Option kView = api::kView.with_help(core::msg::help_view_or_input);
constexpr Option kViewFile{"file", "FILE", core::msg::help_view_file};
constexpr Option kRecordFile{"record", "FILE", core::msg::help_record_file};

struct HintSettings {
  durak::RuleChoice rules;
  int level;
  std::uint64_t seed;
  engine::Limits limits;
  engine::Resources resources;
  Voice voice;
  bool json, why;
  std::optional<core::Language> language;  // of the reasons in JSON
};

Reply answer(const api::Mover& mover, const HintSettings& settings, durak::Budget budget) {
  const api::Advice advice =
      api::advise(mover, settings.level, settings.seed, settings.why, std::move(budget));
  return {.answer = settings.json ? api::advice_json(advice, settings.language).line()
                                  : advice_text(advice, settings.voice),
          .status = advice.status() == api::Status::kAnswered ? Status::kAnswered : Status::kUnknown};
}

Status answer_one(const api::Mover& mover, const HintSettings& settings, Session& session) {
  api::Context context = session.context(settings.resources);
  const Reply reply = answer(mover, settings, context.budget(settings.limits));
  session.stop_if_interrupted();
  session.output().write(reply.answer);
  return reply.status;
}

// With --json an error is an answer too.
template <class Work>
Status with_errors_as_json(const HintSettings& settings, Session& session, const Work& work) {
  try {
    return work();
  } catch (const core::InputError& error) {
    if (settings.json) session.output().write(api::error_json(error).line());
    throw;
  }
}

Status answer_record(Input& input, const HintSettings& settings, Session& session) {
  try {
    return with_errors_as_json(settings, session, [&] {
      const durak::Record record = durak::read_record(input.lines(), settings.rules);
      std::optional<api::Json> result = settings.json ? api::finished_json(record) : std::nullopt;
      if (!result) return answer_one(api::mover_after(record), settings, session);
      session.output().write(std::move(*result).line());
      return Status::kAnswered;
    });
  } catch (const core::InputError& error) {
    input.fail(error);
  }
}

ViewItem view_of(durak::PositionLines::Item line, durak::PositionLines& lines,
                 const durak::RuleChoice& given) {
  if (const auto* error = std::get_if<core::InputError>(&line)) return *error;
  try {
    auto& noted = std::get<durak::NotedLine>(line);
    noted.rules = noted.rules.value_or(durak::RuleChoice{}).over(lines.standing().take());
    return api::mover_of_view(std::move(noted), given);
  } catch (const core::InputError& error) {
    return error.at_line(lines.line_number());
  }
}

Status answer_all(Input& input, const HintSettings& settings, Session& session) {
  const auto read = [&](ReplyBatch<ViewItem>& batch) {
    durak::PositionLines lines(input.lines());
    while (std::optional<durak::PositionLines::Item> line = lines.next()) {
      const ViewItem item = view_of(std::move(*line), lines, settings.rules);
      const auto* error = std::get_if<core::InputError>(&item);
      batch.submit(item, error == nullptr ? 0 : std::strlen(error->what()), durak::kThinkingBytes);
    }
  };
  const auto work = [&](const ViewItem& item, engine::Worker& worker) -> Reply {
    if (const auto* error = std::get_if<core::InputError>(&item))
      return refusal(*error, input, session, settings.json);
    Reply reply = answer(std::get<api::Mover>(item), settings, worker.budget(settings.limits));
    if (!settings.json) reply.answer += '\n';
    return reply;
  };
  return stream_replies<ViewItem>(input, session, settings.resources, read, work);
}

bool view_names_a_file(std::string_view text) {
  std::error_code ignored;
  return text.find(':') == std::string_view::npos && std::filesystem::is_regular_file(text, ignored);
}

Status run_durak_hint(const Arguments& arguments, Session& session) {
  const HintSettings settings{api::read_game_rule_choice(arguments),
                              api::read_level(arguments, api::kAdvisingLevel),
                              api::read_seed(arguments),
                              api::read_limits(arguments),
                              api::read_resources(arguments),
                              session.voice(),
                              arguments.flag(kJson),
                              arguments.flag(api::kHintWhy),
                              api::read_reasons_language(arguments)};
  const std::optional<std::string_view> view = arguments.text(kView), record = arguments.text(kRecordFile);
  if (int{view.has_value()} + int{record.has_value()} + int{arguments.has(kViewFile)} > 1) {
    throw api::OptionError(msg::hint_needs_one_source());
  }
  session.set_activity(msg::thinking());
  if (view && *view != "-") {
    if (view_names_a_file(*view)) throw api::OptionError(msg::view_is_file(core::quote(*view)));
    return with_errors_as_json(settings, session, [&] {
      return answer_one(api::mover_of_view(*view, settings.rules), settings, session);
    });
  }
  Input input(record ? record : arguments.text(kViewFile), session, read_encoding(arguments));
  return record ? answer_record(input, settings, session) : answer_all(input, settings, session);
}

}  // namespace

Command durak_hint() {
  return {
      .game = "durak",
      .name = "hint",
      .summary = api::durak_hint().summary,
      .details = &core::msg::details_durak_hint,
      .examples = {{R"(faceup durak hint "H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H")"}},
      .operands = {{kView, true}},
      .options =
          OptionList{kViewFile, kRecordFile, kEncoding, api::kHintWhy, api::kAdviceLevel, api::kPlaySeed} +
          api::game_rule_options() + api::limit_options() + OptionList{kJson} + api::resource_options(),
      .run = run_durak_hint,
  };
}

}  // namespace faceup::cli
