#include "api/blackjack/odds.hpp"
#include "cli/command.hpp"
#include "cli/text/blackjack_text.hpp"
#include "messages/help_details.hpp"

namespace faceup::cli {
namespace {

Status run_blackjack_odds(const Arguments& arguments, Session& session) {
  const api::Odds odds = api::odds(arguments);
  session.stop_if_interrupted();
  session.output().write(arguments.flag(kJson) ? api::odds_json(odds).line()
                                               : odds_text(odds.packs, odds.no_win, session.voice()));
  return Status::kAnswered;
}

// Help does not wait for the number to be computed.
std::string odds_example_output(Voice voice) { return odds_text(1, 0.30007292210159, voice); }

}  // namespace

Command blackjack_odds() {
  const api::Operation operation = api::blackjack_odds();
  return {
      .game = "blackjack",
      .name = "odds",
      .summary = operation.summary,
      .details = &core::msg::details_blackjack_odds,
      .examples = {{"$ faceup blackjack odds", odds_example_output}},
      .options = operation.options + OptionList{kJson},
      .run = run_blackjack_odds,
  };
}

}  // namespace faceup::cli
