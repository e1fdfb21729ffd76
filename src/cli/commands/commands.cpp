#include "cli/command.hpp"
#include "messages/help_pages.hpp"

namespace faceup::cli {

Command durak_judge();
Command durak_solve();
Command durak_play();
Command durak_review();
Command durak_progress();
Command durak_drill();
Command durak_hint();
Command durak_bot();
Command durak_match();
Command durak_deal();
Command durak_puzzles();
Command durak_clean();
Command durak_prove();
Command durak_verify();
Command blackjack_judge();
Command blackjack_solve();
Command blackjack_shoe();
Command blackjack_odds();
Command serve();

std::vector<Game> all_games() {
  return {{"durak", core::msg::summary_durak, {R"(faceup durak solve "H: 6S 7S AD / 8S 9H KD" --moves)"}},
          {"blackjack", core::msg::summary_blackjack, {"faceup blackjack solve Q649T"}}};
}

std::vector<Command> all_commands() {
  // clang-format off
  return {
      durak_judge(),
      durak_solve(),
      durak_play(),
      durak_review(),
      durak_progress(),
      durak_drill(),
      durak_hint(),
      durak_bot(),
      durak_match(),
      durak_deal(),
      durak_puzzles(),
      durak_clean(),
      durak_prove(),
      durak_verify(),
      blackjack_judge(),
      blackjack_solve(),
      blackjack_shoe(),
      blackjack_odds(),
      serve(),
  };
  // clang-format on
}

}  // namespace faceup::cli
