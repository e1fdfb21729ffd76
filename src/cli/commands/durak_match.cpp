#include <optional>

#include "api/bounds.hpp"
#include "api/match/match.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/games/outside_player.hpp"
#include "cli/games/record_folder.hpp"
#include "cli/system/signals.hpp"
#include "cli/text/play_text.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"
#include "messages/matches.hpp"

namespace faceup::cli {
namespace {

namespace msg = core::msg;

constexpr Option kSideA{"a", "A", core::msg::help_side_a};
constexpr Option kSideB{"b", "B", core::msg::help_side_b};
constexpr Option kSaveFolder{"save", "DIR", core::msg::help_save_folder};
constexpr Option kAnswerLimit = api::kTimeLimit.with_help(core::msg::help_answer_limit);
constexpr double kUsualAnswerSeconds = 10;

SideNames read_names(const Arguments& arguments) {
  if (!arguments.has(kSideB)) throw api::OptionError(msg::match_needs_two());
  return {std::string(arguments.required(kSideA)), std::string(arguments.required(kSideB))};
}

Status run_durak_match(const Arguments& arguments, Session& session) {
  const api::MatchPlan plan = api::read_match_plan(arguments);
  const SideNames names = read_names(arguments);
  const std::optional<double> seconds = arguments.positive_number(kAnswerLimit);
  const auto contestant = [&](const std::string& name) {
    const std::optional<api::Contestant> built_in = api::built_in_contestant(name, plan.seed, {seconds});
    return built_in ? *built_in : outside_contestant(name, seconds.value_or(kUsualAnswerSeconds));
  };
  const std::array sides{contestant(names[0]), contestant(names[1])};

  // The progress line counts games in its own words.
  api::Context shown = session.context({.threads = 1});
  api::Context context = api::make_context(api::read_resources(arguments));
  context.begin([&](const api::Progress& progress) {
    session.set_activity(msg::match_progress(progress.done, progress.total));
    return shown.may_go_on();
  });

  std::optional<RecordFolder> folder;
  if (const auto path = arguments.text(kSaveFolder)) folder.emplace(*path);
  std::optional<core::InputError> failed_save;
  const api::MatchResult result = api::play_match(plan, sides, context, [&](const api::MatchGame& played) {
    try {
      if (folder) folder->add(match_record(played, names));
    } catch (const core::InputError& error) {
      failed_save = error;
    }
    return !failed_save;
  });

  Output& output = session.output();
  if (failed_save) output.complain(session.say(*failed_save));
  if (result.forfeiture) output.complain(session.say(forfeit_notice(*result.forfeiture, names)));
  if (interrupted() && result.games() > 0)
    output.complain(session.say(
        (plan.rules.players > 2 ? msg::match_stopped_fool : msg::match_stopped)(match_score(plan, result))));
  session.stop_if_interrupted();
  if (arguments.flag(kJson)) {
    output.write(api::match_json(plan, result).line());
  } else if (result.games() > 0) {
    output.write(match_text(plan, result, names, session.voice()));
  }
  return result.complete && !failed_save ? Status::kAnswered : Status::kFailed;
}

}  // namespace

Command durak_match() {
  return {
      .game = "durak",
      .name = "match",
      .summary = api::durak_match().summary,
      .details = &core::msg::details_durak_match,
      .examples = {{"faceup durak match 3 cheapest --deals 20 --rules transfer"},
                   {R"(faceup durak match "python3 examples/random_bot.py" 3 --deals 20 --save games)"},
                   {"faceup durak match 3 cheapest --deals 20 --players 4"}},
      .operands = {{kSideA}, {kSideB}},
      .options =
          api::match_plan_options() + OptionList{kAnswerLimit, kSaveFolder, kJson} + api::resource_options(),
      .run = run_durak_match,
  };
}

}  // namespace faceup::cli
