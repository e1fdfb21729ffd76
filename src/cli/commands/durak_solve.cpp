#include <algorithm>
#include <cstring>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>
#include <variant>

#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/durak/solve.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/stream.hpp"
#include "cli/text/durak_text.hpp"
#include "durak/study/line.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"
#include "text/quote.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace engine = core::engine;
namespace msg = core::msg;
// A remark goes to standard error in its turn.
using SolveItem = std::variant<durak::Problem, core::InputError, core::Message>;

constexpr Option kPosition = api::kPosition.with_help(core::msg::help_position_or_input);
constexpr Option kPositionFile{"file", "FILE", core::msg::help_position_file};

struct SolveSettings {
  durak::RuleChoice rules;
  durak::Request request;
  engine::Limits limits;
  Voice voice;
  bool json = false;
};

Reply answer(const durak::Problem& problem, const SolveSettings& settings, durak::Solver& solver,
             durak::Budget budget) {
  const api::Solution solution = api::solve(solver, problem, settings.request, std::move(budget));
  return {.answer = settings.json ? api::solution_json(solution).line()
                                  : analysis_text(solution.analysis, solution.rules, settings.voice),
          .status = solution.analysis.complete ? Status::kAnswered : Status::kUnknown};
}

Status solve_one(std::string_view text, const SolveSettings& settings, const engine::Resources& resources,
                 Session& session) {
  const durak::Problem problem = durak::read_problem(text, settings.rules);
  if (api::is_out_of_reach(problem.position))
    session.output().complain(session.say(msg::whole_deal_out_of_reach()));
  api::Context context = session.context(resources);
  const Reply reply = answer(problem, settings, context.solver(), context.budget(settings.limits));
  session.stop_if_interrupted();
  session.output().write(reply.answer);
  return reply.status;
}

// Each thread that plays a line out needs memory beside its solver's. For a few threads that is small change.
engine::Resources leave_room_for_lines(engine::Resources resources) {
  constexpr std::size_t kFreeThreads = 4;
  const std::size_t affordable = kFreeThreads + resources.memory_bytes / (2 * durak::kLineMemory);
  const std::size_t threads = std::min(static_cast<std::size_t>(resources.threads), affordable);
  resources.threads = static_cast<int>(threads);
  resources.memory_bytes -= (threads - std::min(threads, kFreeThreads)) * durak::kLineMemory;
  return resources;
}

Status solve_all(Input& input, const SolveSettings& settings, const engine::Resources& resources,
                 Session& session) {
  const auto read = [&](ReplyBatch<SolveItem>& batch) {
    durak::ProblemReader reader(input.lines(), settings.rules);
    while (const std::optional<durak::ProblemReader::Item> item = reader.next()) {
      if (const auto* error = std::get_if<core::InputError>(&*item)) {
        batch.submit(*error, std::strlen(error->what()));
        continue;
      }
      const auto& problem = std::get<durak::Problem>(*item);
      if (api::is_out_of_reach(problem.position)) batch.submit(msg::whole_deal_out_of_reach());
      batch.submit(problem);
    }
  };
  const auto work = [&](const SolveItem& item, engine::Worker& worker) -> Reply {
    if (const auto* error = std::get_if<core::InputError>(&item))
      return refusal(*error, input, session, settings.json);
    if (const auto* remark = std::get_if<core::Message>(&item)) return {.complaint = session.say(*remark)};
    Reply reply =
        answer(std::get<durak::Problem>(item), settings, worker.solver(), worker.budget(settings.limits));
    if (!settings.json) reply.answer += '\n';
    return reply;
  };
  return stream_replies<SolveItem>(
      input, session, settings.request.line ? leave_room_for_lines(resources) : resources, read, work);
}

bool names_a_file(std::string_view text) {
  std::error_code ignored;
  const bool could_be_a_problem = text == "-" || text.find_first_of(": \n") != std::string_view::npos;
  return !could_be_a_problem && std::filesystem::is_regular_file(text, ignored);
}

Status run_durak_solve(const Arguments& arguments, Session& session) {
  const SolveSettings settings{api::read_rule_choice(arguments), api::read_solve_request(arguments),
                               api::read_limits(arguments), session.voice(), arguments.flag(kJson)};
  const engine::Resources resources = api::read_resources(arguments);
  const std::optional<std::string_view> position = arguments.text(kPosition);
  if (position && arguments.has(kPositionFile)) throw api::OptionError(msg::position_or_file());
  if (position && names_a_file(*position))
    throw api::OptionError(msg::position_is_file(core::quote(*position)));
  session.set_activity(msg::solving());
  if (position && *position != "-") return solve_one(*position, settings, resources, session);
  Input input(arguments.text(kPositionFile), session, read_encoding(arguments));
  return solve_all(input, settings, resources, session);
}

}  // namespace

Command durak_solve() {
  const api::Operation operation = api::durak_solve();
  return {
      .game = "durak",
      .name = "solve",
      .summary = operation.summary,
      .details = &core::msg::details_durak_solve,
      .examples = {{R"(faceup durak solve --moves --line "H: 6S 7S AD / 8S 9H KD")"}},
      .operands = {{kPosition, true}},
      .options = OptionList{kPositionFile, kEncoding} + operation.options + OptionList{kJson} +
                 api::resource_options(),
      .run = run_durak_solve,
  };
}

}  // namespace faceup::cli
