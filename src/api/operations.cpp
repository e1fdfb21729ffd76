#include "api/operation.hpp"
#include "messages/options.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {

Operation describe();
Operation durak_read();
Operation durak_compose();
Operation durak_position();
Operation durak_replay();
Operation durak_solve();
Operation durak_reply();
Operation durak_review();
Operation durak_deal();
Operation durak_game();
Operation durak_view();
Operation durak_choose();
Operation durak_hint();
Operation durak_grade();
Operation durak_progress();
Operation durak_drill();
Operation durak_sample();
Operation durak_match();
Operation durak_puzzles();
Operation durak_prove();
Operation durak_verify();
Operation game_deal();
Operation game_restore();
Operation game_play();
Operation game_state();
Operation blackjack_deck();
Operation blackjack_solve();
Operation blackjack_shoe();
Operation blackjack_odds();

const std::vector<Operation>& all_operations() {
  // clang-format off
  static const std::vector<Operation> kOperations{
      describe(),
      durak_read(),
      durak_compose(),
      durak_position(),
      durak_replay(),
      durak_solve(),
      durak_reply(),
      durak_review(),
      durak_deal(),
      durak_game(),
      durak_view(),
      durak_choose(),
      durak_hint(),
      durak_grade(),
      durak_progress(),
      durak_drill(),
      durak_sample(),
      durak_match(),
      durak_puzzles(),
      durak_prove(),
      durak_verify(),
      game_deal(),
      game_restore(),
      game_play(),
      game_state(),
      blackjack_deck(),
      blackjack_solve(),
      blackjack_shoe(),
      blackjack_odds(),
  };
  // clang-format on
  return kOperations;
}

const Operation& operation_named(std::string_view name, const std::vector<Operation>& among) {
  std::vector<Argument> names;
  for (const Operation& operation : among) {
    if (operation.name == name) return operation;
    names.emplace_back(operation.name);
  }
  throw OptionError(msg::unknown_operation(quote(name), joined(names, ", ")));
}

Answer run(const Operation& operation, const Arguments& arguments, Context& context) {
  arguments.allow_only(operation.input ? operation.options + OptionList{*operation.input}
                                       : operation.options);
  return operation.run(arguments, context);
}

}  // namespace faceup::core::api
