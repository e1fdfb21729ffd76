#include "api/blackjack/odds.hpp"
#include "cli/blackjack_text.hpp"
#include "cli/command.hpp"

namespace faceup::cli {
namespace {

Status run_blackjack_odds(const Arguments& arguments, Session& session) {
  const api::Odds odds = api::odds(arguments);
  session.stop_if_interrupted();
  session.output().write(arguments.flag(kJson) ? api::odds_json(odds).line()
                                               : odds_text(odds.packs, odds.no_win, session.voice()));
  return Status::kAnswered;
}

}  // namespace

Command blackjack_odds() {
  const api::Operation operation = api::blackjack_odds();
  return {
      .game = "blackjack",
      .name = "odds",
      .summary = operation.summary,
      .details = R"(A no-win deck is one for which `faceup blackjack judge` says No.

Example:
  $ faceup blackjack odds
  With 1 pack, the chance of a no-win deck is 0.30007292210159 (30.01%).)",
      .options = operation.options + OptionList{kJson},
      .run = run_blackjack_odds,
  };
}

}  // namespace faceup::cli
