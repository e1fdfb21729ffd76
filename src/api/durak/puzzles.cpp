#include "api/durak/puzzles.hpp"

#include "api/bounds.hpp"
#include "api/durak/deal.hpp"
#include "api/durak/parts.hpp"
#include "api/durak/rules.hpp"
#include "durak/notation/print.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::core::api {
namespace {

Answer answer_puzzles(const Arguments& arguments, Context& context) {
  const durak::GameRules rules = read_rule_choice(arguments).over(durak::kClassicSet);
  durak::PuzzleFinder finder(read_deal_plan(arguments), rules);
  Json puzzles = Json::array();
  find_puzzles(finder, arguments.whole_number(kListCount).value_or(1), read_limits(arguments), context,
               [&](const durak::Puzzle& puzzle) { puzzles.push(puzzle_json(puzzle, rules)); });
  return {Json::object().add("puzzles", puzzles).add("skipped", finder.skipped()),
          status_of(finder.skipped() == 0 && !context.stopped())};
}

}  // namespace

std::uint64_t find_puzzles(durak::PuzzleFinder& finder, std::uint64_t count, const engine::Limits& limits,
                           Context& context, const std::function<void(const durak::Puzzle&)>& take) {
  // Small deals are solved before any budget asks, so a stop has to leave the finder by force.
  struct Stopped {};
  const auto new_budget = [&] {
    if (!context.may_go_on()) throw Stopped();
    return context.budget(limits);
  };
  std::uint64_t found = 0;
  try {
    for (; found < count; ++found) {
      context.set_items(found, count);
      const std::optional<durak::Puzzle> puzzle = finder.next(context.solver(), new_budget);
      if (!puzzle) break;
      take(*puzzle);
    }
  } catch (const Stopped&) {
    return found;
  }
  return found;
}

Json puzzle_json(const durak::Puzzle& puzzle, const durak::GameRules& rules) {
  return heading_json(puzzle.position, rules).add("solution", to_text(puzzle.solution));
}

Operation durak_puzzles() {
  return {.name = "durak.puzzles",
          .summary = msg::summary_durak_puzzles,
          .options = OptionList{kListCount} + deal_plan_options() + durak_rule_options() + limit_options(),
          .run = answer_puzzles};
}

}  // namespace faceup::core::api
