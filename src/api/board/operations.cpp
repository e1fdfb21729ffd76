#include "api/board/operations.hpp"

namespace faceup::core::api {

Operation board_catalogue();
Operation board_open();
Operation board_replay();
Operation board_ahead();
Operation board_ratings();
Operation board_line();
Operation board_review();
Operation board_grade();
Operation board_progress();
Operation board_puzzle();
Operation board_judge();
Operation board_decks();
Operation board_blackjack();

const std::vector<Operation>& board_operations() {
  static const std::vector<Operation> kOperations{
      board_catalogue(), board_open(),   board_replay(),    board_ahead(),    board_ratings(),
      board_line(),      board_review(), board_grade(),     board_progress(), board_puzzle(),
      board_judge(),     board_decks(),  board_blackjack(),
  };
  return kOperations;
}

}  // namespace faceup::core::api
