#include "api/hosting/hosted_game.hpp"

#include <random>

#include "api/arguments.hpp"
#include "api/durak/parts.hpp"
#include "api/durak/rules.hpp"
#include "api/games/seats_json.hpp"
#include "durak/notation/record.hpp"
#include "messages/options.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {
namespace {

// A record of two hands may leave it open what each has seen. In a game they have seen all that is gone, and
// of each other's cards only those that the record says.
durak::GameState start_of(const durak::Record& record) {
  if (record.start.state().at_table()) return record.start.state();
  durak::GameState start(record.start.state().position(), record.rules());
  start.shown |= shown_at_start(record);
  return start;
}

// It was seen by all, also where it went into a hand.
std::optional<Card> trump_card_of(const durak::GameState& start) {
  if (!start.stock.empty()) return start.stock.last();
  return start.first_round && start.shown.size() == 1 ? std::optional(start.shown.lowest()) : std::nullopt;
}

}  // namespace

std::uint64_t secret_seed() {
  std::random_device system;
  return std::uniform_int_distribution<std::uint64_t>()(system);
}

std::string saved_text(const durak::Game& game) {
  const durak::GameState& start = game.start();
  durak::Record record = record_of(game, durak::Names::of_seats(start.seats()));
  record.named_gone = start.shown - start.cards();
  return record_text(record);
}

durak::Game restored_game(std::string_view text) {
  const durak::Record record = durak::read_record(text, {});
  if (!record.start.shows_every_card()) throw InputError(msg::saved_game_hides_cards(), record.line_number);
  if (record.resigned) throw InputError(msg::saved_game_resigned());
  durak::Game game(start_of(record).from_seat(record.names().seat_zero()));
  for (const durak::Turn& turn : turns_by_seat(record)) game.play(turn);
  return game;
}

void check_seat(const durak::Game& game, durak::Seat seat) {
  const int seats = game.now().seats();
  if (seat < 0 || seat >= seats)
    throw OptionError(
        msg::bad_option("seat", quote(std::to_string(seat)), msg::a_whole_number(0, seats - 1)));
}

Json& add_standing(Json& json, const durak::Game& game) {
  const std::optional<durak::Scores> scores = game.scores();
  return json.add("to_move", scores ? Json() : Json(game.now().mover))
      .add("scores", scores_json(scores, game.now().seats()));
}

Json seat_json(const durak::Game& game, durak::Seat seat) {
  check_seat(game, seat);
  const durak::View view = game.now().view(seat);
  const std::optional<Card> trump_card = trump_card_of(game.start());
  Json json = Json::object()
                  .add("rules", rule_options_json(view.rules))
                  .add("seat", seat)
                  .add("first", game.start().attacker)
                  .add("trump", view.trump ? Json(suit_text(*view.trump)) : Json())
                  .add("trump_card", trump_card ? Json(card_text(*trump_card)) : Json())
                  .add("hand", cards_json(view.hand));
  add_seats(json, view, seat);
  add_round(json, view, game.history());
  json.add("legal", moves_json(view.on_turn() ? game.legal_moves() : std::vector<durak::Move>{}));
  return add_standing(json, game);
}

}  // namespace faceup::core::api
