#include "api/bounds.hpp"
#include "api/games/game_options.hpp"
#include "api/match/bot_request_reader.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/system/signals.hpp"
#include "messages/help_details.hpp"
#include "messages/help_summaries.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

Status run_durak_bot(const Arguments& arguments, Session& session) {
  const int level = api::read_level(arguments, api::kPlayingLevel);
  const std::uint64_t seed = api::read_seed(arguments);
  const core::engine::Limits limits = api::read_limits(arguments);
  const std::size_t memory_bytes = api::read_resources(arguments).memory_bytes;
  Input input(std::nullopt, session);
  api::BotRequestReader reader;
  try {
    while (const std::optional<std::string_view> line = input.lines().next()) {
      if (core::trim(*line).empty()) continue;
      const api::BotRequest request = reader.read(*line);
      core::durak::Budget budget = make_budget(limits, [](std::uint64_t) { return !interrupted(); });
      const std::size_t chosen =
          api::answer_request(request, level, seed, budget.within_memory(memory_bytes));
      session.stop_if_interrupted();
      session.output().write(reader.offered()[chosen] + '\n');
      session.output().flush();
    }
  } catch (const core::InputError& error) {
    input.fail(error);
  }
  return Status::kAnswered;
}

}  // namespace

Command durak_bot() {
  return {
      .game = "durak",
      .name = "bot",
      .summary = core::msg::summary_durak_bot,
      .details = &core::msg::details_durak_bot,
      .examples = {{R"(faceup durak match "faceup durak bot --level 3" cheapest --deals 10)"}},
      .options = OptionList{api::kLevel, api::kPlaySeed} + api::limit_options() + api::resource_options(),
      .run = run_durak_bot,
  };
}

}  // namespace faceup::cli
