// A game for callers who hold nothing but text: each operation takes the saved game, and gives it back.
#include "api/games/game_options.hpp"
#include "api/hosting/hosted_game.hpp"
#include "api/operation.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kSavedGame{"game", "TEXT", "That field of the last answer. It shows every card"};
constexpr Option kSeat{"seat", "N", "A player, from 0", 0, durak::kMostPlayers - 1};
constexpr Option kSentMove{"move", "MOVE", "One of his legal moves, or its number"};

durak::Seat read_seat(const Arguments& arguments) {
  static_cast<void>(arguments.required(kSeat));
  return static_cast<durak::Seat>(arguments.whole_number(kSeat).value_or(0));
}

Answer game_answer(const durak::Game& game) {
  Json json = Json::object().add(kSavedGame.name, saved_text(game)).add("players", game.now().seats());
  return {add_standing(json, game)};
}

Answer answer_hosted_deal(const Arguments& arguments, Context& /*context*/) {
  const std::uint64_t seed = arguments.has(kPlaySeed) ? read_seed(arguments) : secret_seed();
  return game_answer(durak::Game(read_dealing_rules(arguments), seed));
}

Answer answer_restore(const Arguments& arguments, Context& /*context*/) {
  return game_answer(restored_game(arguments.required(kSavedGame)));
}

Answer answer_play(const Arguments& arguments, Context& /*context*/) {
  durak::Game game = restored_game(arguments.required(kSavedGame));
  const std::string_view move = arguments.required(kSentMove);
  if (const std::optional<std::uint64_t> number = parse_whole_number(move); number && *number <= INT64_MAX) {
    play_as(game, read_seat(arguments), move_of_number(static_cast<std::int64_t>(*number)));
  } else {
    play_as(game, read_seat(arguments), move);
  }
  return game_answer(game);
}

Answer answer_state(const Arguments& arguments, Context& /*context*/) {
  return {seat_json(restored_game(arguments.required(kSavedGame)), read_seat(arguments))};
}

}  // namespace

Operation game_deal() {
  return {.name = "game.deal",
          .summary = "Deal a game to host",
          .options =
              OptionList{kPlaySeed.with_help("For a deal that repeats. Without it nobody can foresee one")} +
              game_rule_options(),
          .run = answer_hosted_deal};
}

Operation game_restore() {
  return {.name = "game.restore",
          .summary = "Check a saved game, and say how it stands",
          .input = kSavedGame,
          .run = answer_restore};
}

Operation game_play() {
  return {.name = "game.play",
          .summary = "Make the move that a seat has sent",
          .input = kSavedGame,
          .options = {kSeat, kSentMove},
          .run = answer_play};
}

Operation game_state() {
  return {.name = "game.state",
          .summary = "Tell what a seat knows, which is safe to send to its player",
          .input = kSavedGame,
          .options = {kSeat},
          .run = answer_state};
}

}  // namespace faceup::core::api
