#include "api/board/operations.hpp"

namespace faceup::core::api {

Operation board_catalogue();
Operation board_open();
Operation board_ratings();
Operation board_line();
Operation board_review();
Operation board_puzzle();
Operation board_judge();
Operation board_decks();
Operation board_blackjack();
Operation durak_compose();
Operation durak_replay();
Operation durak_reply();
Operation durak_review();
Operation durak_game();
Operation durak_choose();
Operation durak_hint();
Operation blackjack_deck();
Operation blackjack_solve();

const std::vector<Operation>& board_operations() {
  static const std::vector<Operation> kOperations{
      board_catalogue(), board_open(),     board_ratings(),   board_line(),      board_review(),
      board_puzzle(),    board_judge(),    board_decks(),     board_blackjack(), durak_compose(),
      durak_replay(),    durak_reply(),    durak_review(),    durak_game(),      durak_choose(),
      durak_hint(),      blackjack_deck(), blackjack_solve(),
  };
  return kOperations;
}

}  // namespace faceup::core::api
