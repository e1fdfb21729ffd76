#include <atomic>
#include <cstdint>

#include "api/bounds.hpp"
#include "api/durak/rules.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/stream.hpp"
#include "durak/notation/problem_reader.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;

constexpr Option kStats{"stats", "", core::msg::help_stats};

// A deal has no stock.
OptionList rule_options() {
  OptionList options = api::rule_options(durak::Rule::Scope::kSet);
  options.front() = options.front().with_help(core::msg::help_judge_rules);
  return options;
}

void read_deals(core::LineReader& lines, const durak::RuleChoice& rules, ReplyBatch<durak::Problem>& batch) {
  durak::ProblemReader deals(lines, rules, durak::ProblemReader::Formats::kContestDeals);
  while (const std::optional<durak::ProblemReader::Item> item = deals.next()) {
    if (const auto* error = std::get_if<core::InputError>(&*item)) throw *error;
    batch.submit(std::get<durak::Problem>(*item));
  }
}

Reply verdict(durak::Winner winner) {
  if (winner == durak::Winner::kUnknown) return {.answer = "UNKNOWN\n", .status = Status::kUnknown};
  if (winner == durak::Winner::kDraw) return {.answer = "DRAW\n"};
  return {.answer = winner == durak::Winner::kAttacker ? "FIRST\n" : "SECOND\n"};
}

Status run_durak_judge(const Arguments& arguments, Session& session) {
  const core::engine::Resources resources = api::read_resources(arguments);
  const core::engine::Limits limits = api::read_limits(arguments);
  const durak::RuleChoice rules = api::read_rule_choice(arguments);
  Input input(arguments.text(kInputFile), session, read_encoding(arguments));
  std::atomic<std::uint64_t> nodes = 0;
  const Status status = stream_replies<durak::Problem>(
      input, session, resources, [&](auto& batch) { read_deals(input.lines(), rules, batch); },
      [&](const durak::Problem& deal, core::engine::Worker& worker) {
        durak::Budget budget = worker.budget(limits);
        const durak::Winner winner = worker.solver().solve(deal.position, deal.rules, budget);
        nodes += budget.spent();
        return verdict(winner);
      });
  if (arguments.flag(kStats)) session.output().note("nodes: " + std::to_string(nodes));
  return status;
}

}  // namespace

Command durak_judge() {
  return {
      .game = "durak",
      .name = "judge",
      .summary = core::msg::summary_durak_judge,
      .details = &core::msg::details_durak_judge,
      .examples = {{"$ echo \"2 1 H  6S 6C  7S\" | faceup durak judge\n"
                    "FIRST"}},
      .operands = {{kInputFile}},
      .options = rule_options() + OptionList{kEncoding} + api::resource_options() + api::limit_options() +
                 OptionList{kStats},
      .run = run_durak_judge,
  };
}

}  // namespace faceup::cli
