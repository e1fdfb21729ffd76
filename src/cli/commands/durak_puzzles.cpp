#include <cstdint>
#include <string>
#include <vector>

#include "api/bounds.hpp"
#include "api/durak/deal.hpp"
#include "api/durak/puzzles.hpp"
#include "api/durak/rules.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/text/durak_text.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;

// Each puzzle is remembered, so that none comes twice.
constexpr Option kCount{api::kCount.name, api::kCount.value, api::kCount.help, 1, 100'000};
constexpr int kMostCardsWithoutLimit = 22;  // beyond this, one deal can take hours

// Prints puzzles as they are found and, for people, their solutions after the last.
class Sheet {
 public:
  Sheet(Output& output, const durak::GameRules& rules, Voice voice, bool json)
      : output_(output), rules_(rules), voice_(voice), json_(json) {}

  [[nodiscard]] std::size_t size() const { return solutions_.size(); }

  void add(const durak::Puzzle& puzzle) {
    if (!json_ && solutions_.empty()) output_.write(puzzles_heading(rules_, voice_));
    solutions_.push_back(puzzle.solution);
    output_.write(json_ ? api::puzzle_json(puzzle, rules_).line() : puzzle_text(puzzle, size(), voice_));
    output_.flush();
  }

  void finish() {
    if (!json_ && !solutions_.empty()) output_.write(solutions_text(solutions_, voice_));
    output_.flush();
  }

 private:
  Output& output_;
  durak::GameRules rules_;
  Voice voice_;
  bool json_;
  std::vector<durak::Move> solutions_;
};

Status explain_shortfall(const durak::PuzzleFinder& finder, std::uint64_t found, std::uint64_t wanted,
                         Session& session) {
  if (finder.skipped() > 0) {
    session.output().complain(session.say(msg::puzzles_passed_over(found, wanted, finder.skipped())));
    return Status::kUnknown;
  }
  if (found == wanted) return Status::kAnswered;
  session.output().complain(session.say(msg::puzzles_ran_dry(found, wanted, finder.patience())));
  return Status::kFailed;
}

Status run_durak_puzzles(const Arguments& arguments, Session& session) {
  const durak::DealPlan plan = api::read_deal_plan(arguments);
  const durak::GameRules rules = api::read_rule_choice(arguments).over(durak::kClassicSet);
  const std::uint64_t count = arguments.whole_number(kCount).value_or(1);
  const core::engine::Limits limits = api::read_limits(arguments);
  api::Context context = session.context(api::read_resources(arguments));
  durak::PuzzleFinder finder(plan, rules);
  if (plan.attacker_cards + plan.defender_cards + plan.stock > kMostCardsWithoutLimit &&
      !arguments.has(api::kTimeLimit) && !arguments.has(api::kNodeLimit)) {
    throw api::OptionError(msg::puzzles_need_limit(kMostCardsWithoutLimit));
  }

  session.set_activity(msg::looking_for_puzzles());
  Sheet sheet(session.output(), rules, session.voice(), arguments.flag(kJson));
  api::find_puzzles(finder, count, limits, context, [&](const durak::Puzzle& puzzle) { sheet.add(puzzle); });
  sheet.finish();
  session.stop_if_interrupted();
  return explain_shortfall(finder, sheet.size(), count, session);
}

}  // namespace

Command durak_puzzles() {
  const api::Operation operation = api::durak_puzzles();
  return {
      .game = "durak",
      .name = "puzzles",
      .summary = operation.summary,
      .details = &core::msg::details_durak_puzzles,
      .examples = {{"faceup durak puzzles --seed 7 --count 5 --cards 4,4"}},
      .options = operation.options + OptionList{kJson} + api::resource_options(),
      .run = run_durak_puzzles,
  };
}

}  // namespace faceup::cli
