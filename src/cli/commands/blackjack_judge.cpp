#include "api/blackjack/rules.hpp"
#include "api/resources.hpp"
#include "blackjack/deck.hpp"
#include "blackjack/first_round.hpp"
#include "cards/deck_lines.hpp"
#include "cards/deck_reader.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "messages/help_details.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::cli {
namespace {

namespace blackjack = core::blackjack;

Status run_blackjack_judge(const Arguments& arguments, Session& session) {
  // A deck is judged faster than it could be handed to another thread, so any valid bounds are kept.
  api::read_resources(arguments);
  const blackjack::Rules rules = api::read_first_round_rules(arguments);
  Input input(arguments.text(kInputFile), session, read_encoding(arguments));
  blackjack::Deck deck;
  try {
    while (const auto line = input.lines().next()) {
      const std::string_view text = core::deck_content(*line);
      if (text.empty()) continue;
      if (blackjack::is_joker(text)) break;
      core::read_ranks(text, deck);
      session.output().write(blackjack::can_win(deck, rules) ? "Yes\n" : "No\n");
    }
  } catch (const core::InputError& error) {
    input.fail(error);
  }
  return Status::kAnswered;
}

}  // namespace

Command blackjack_judge() {
  return {
      .game = "blackjack",
      .name = "judge",
      .summary = core::msg::summary_blackjack_judge,
      .details = &core::msg::details_blackjack_judge,
      .examples = {{"$ printf 'Q649T\\nT34K35\\nJOKER\\n' | faceup blackjack judge\n"
                    "Yes\n"
                    "No"}},
      .operands = {{kInputFile}},
      .options = api::first_round_options() + OptionList{kEncoding} + api::resource_options(),
      .run = run_blackjack_judge,
  };
}

}  // namespace faceup::cli
