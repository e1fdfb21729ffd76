#include <chrono>
#include <filesystem>
#include <system_error>
#include <utility>

#include "api/bounds.hpp"
#include "api/games/game_options.hpp"
#include "api/resources.hpp"
#include "cli/games/dialogue.hpp"
#include "cli/input.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"
#include "messages/sitting.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;

constexpr Option kSaveFile{"save", "FILE", core::msg::help_save};
constexpr Option kResume{"resume", "FILE", core::msg::help_resume};
constexpr Option kFromMove{"from", "N", core::msg::help_from, 1};
constexpr Option kTutor{"tutor", "", core::msg::help_tutor};
constexpr Option kHideCounted{"hide_counted", "", core::msg::help_hide_counted};
constexpr Option kSeed = api::kPlaySeed.with_help(core::msg::help_play_seed);
constexpr Option kThinkingLimit = api::kTimeLimit.with_help(core::msg::help_thinking_limit);

// Short enough to tell a friend.
std::uint64_t new_seed() {
  constexpr std::uint64_t kSeeds = 1'000'000'000;
  return static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count()) % kSeeds;
}

api::Sitting::Setting read_setting(const Arguments& arguments, const durak::Record& record,
                                   api::Sitting::Setting usual) {
  if (const auto side = arguments.text(kSide)) {
    const std::optional<durak::Seat> seat = record.player_called(*side);
    if (!seat) arguments.refuse(kSide, core::msg::play_no_such_side());
    usual.person = *seat;
  }
  return {usual.person, api::read_level(arguments, usual.level),
          arguments.whole_number(kSeed).value_or(usual.seed)};
}

struct Start {
  api::Sitting sitting;
  GameText text{};
  std::optional<std::string_view> own_file{};  // only a file that `play` wrote is written to unasked
};

Start new_game(const Arguments& arguments) {
  const durak::GameRules rules = api::read_dealing_rules(arguments);
  const std::uint64_t seed = arguments.whole_number(kSeed).value_or(new_seed());
  const durak::Game game(rules, seed);
  const durak::Record record = record_of(game);
  const auto setting = read_setting(
      arguments, record, {game.start().counted_from(game.start().attacker, 0), api::kPlayingLevel, seed});
  return {{record, setting}};
}

Start resumed_game(std::string_view path, const Arguments& arguments, Session& session) {
  const std::optional<std::uint64_t> from = arguments.whole_number(kFromMove);
  SavedGame saved = load_game(path, api::read_game_rule_choice(arguments), read_encoding(arguments),
                              from.has_value(), session);
  const std::vector<durak::Entry>& moves = saved.record.entries;
  const durak::Seat to_move =
      from && *from <= moves.size() ? moves[*from - 1].seat : saved.record.last().state().mover;
  api::Sitting::Setting setting{saved.record.person.value_or(to_move), api::kPlayingLevel};
  if (saved.options) setting = read_setting(*saved.options, saved.record, setting);
  setting = read_setting(arguments, saved.record, setting);
  Start start{{std::move(saved.record), setting}, std::move(saved.text)};
  if (from) start.sitting.go_back_to(*from);
  if (saved.made_up) session.output().write(session.voice().line(core::msg::play_made_up()));
  // Another try is another game.
  if (saved.options && !from && !is_stream(path)) start.own_file = path;
  return start;
}

GameKeeper keeper_of(const Start& start, const Arguments& arguments, Session& session) {
  GameKeeper keeper(start.text, session);
  const std::optional<std::string_view> path =
      arguments.has(kSaveFile) ? arguments.text(kSaveFile) : start.own_file;
  if (!path) return keeper;
  WholeFile file(*path);
  if (file.is_stream()) {
    keeper.send_at_the_end(std::move(file));
    return keeper;
  }
  std::error_code missing;
  const bool own = start.own_file && std::filesystem::equivalent(*start.own_file, *path, missing);
  keeper.keep_in(std::move(file), own ? GameFile::Holds::kThisGame : GameFile::Holds::kAnother,
                 start.sitting);
  return keeper;
}

Status run_durak_play(const Arguments& arguments, Session& session) {
  const core::engine::Resources resources = api::read_resources(arguments);
  const core::engine::Limits limits{arguments.positive_number(kThinkingLimit)};
  const std::optional<std::string_view> resume = arguments.text(kResume);
  if (!resume && arguments.has(kFromMove)) throw api::OptionError(core::msg::play_from_needs_resume());
  Start start = resume ? resumed_game(*resume, arguments, session) : new_game(arguments);
  GameKeeper keeper = keeper_of(start, arguments, session);
  Dialogue dialogue(std::move(start.sitting), std::move(keeper),
                    {arguments.flag(kTutor), !arguments.flag(kHideCounted)}, resources, limits, session);
  return dialogue.run() ? Status::kAnswered : Status::kFailed;
}

}  // namespace

Command durak_play() {
  return {
      .game = "durak",
      .name = "play",
      .summary = core::msg::summary_durak_play,
      .details = &core::msg::details_durak_play,
      .examples = {{"faceup durak play --level 2 --save game.txt"},
                   {"faceup durak play --players 4 --rules transfer"}},
      .options = OptionList{api::kLevel, kSeed, kSide, kSaveFile, kResume, kFromMove, kTutor, kHideCounted,
                            kEncoding} +
                 api::game_rule_options() + OptionList{kThinkingLimit} + api::resource_options(),
      .run = run_durak_play,
  };
}

}  // namespace faceup::cli
