#include "api/blackjack/deck.hpp"
#include "api/blackjack/solve.hpp"
#include "cli/command.hpp"
#include "cli/text/blackjack_text.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"

namespace faceup::cli {
namespace {

namespace blackjack = core::blackjack;

Status run_blackjack_solve(const Arguments& arguments, Session& session) {
  if (!arguments.has(api::kDeck)) throw api::OptionError(core::msg::solve_needs_deck());
  const blackjack::Explanation explanation = api::explain_first_round(arguments);
  session.output().write(arguments.flag(kJson) ? api::explanation_json(explanation).line()
                                               : explanation_text(explanation, session.voice()));
  return Status::kAnswered;
}

std::string solve_example_output(Voice voice) {
  return explanation_text(blackjack::explain(blackjack::read_deck("Q649T")), voice);
}

}  // namespace

Command blackjack_solve() {
  const api::Operation operation = api::blackjack_solve();
  return {
      .game = "blackjack",
      .name = "solve",
      .summary = operation.summary,
      .details = &core::msg::details_blackjack_solve,
      .examples = {{"$ faceup blackjack solve Q649T", solve_example_output}},
      .operands = {{api::kDeck, true}},
      .options = operation.options + OptionList{kJson},
      .run = run_blackjack_solve,
  };
}

}  // namespace faceup::cli
