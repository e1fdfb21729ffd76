#include "api/blackjack/deck.hpp"
#include "api/blackjack/solve.hpp"
#include "cli/blackjack_text.hpp"
#include "cli/command.hpp"
#include "messages/commands.hpp"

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

}  // namespace

Command blackjack_solve() {
  const api::Operation operation = api::blackjack_solve();
  return {
      .game = "blackjack",
      .name = "solve",
      .summary = operation.summary,
      .details =
          R"(The rules are the contest's: the player draws or stands, and a tie wins. The dealer stands on a soft 17,
unless --hit-soft-17 is given.

Example:
  $ faceup blackjack solve Q649T
  Draws  Player       Dealer       Winner
      0  Q 4 = 14     6 9 10 = 25  player: the dealer busts
      1  Q 4 10 = 24  6 9 = 15     dealer: the player busts

  The player wins, but only by standing.)",
      .operands = {{api::kDeck, true}},
      .options = operation.options + OptionList{kJson},
      .run = run_blackjack_solve,
  };
}

}  // namespace faceup::cli
