#pragma once

#include <optional>
#include <vector>

#include "api/arguments.hpp"
#include "api/json/json.hpp"
#include "durak/notation/record.hpp"

// The input of the operations that think for one player: his view, or a record that leads to it.
namespace faceup::core::api {

inline constexpr Option kView{"view", "VIEW", "A position as the player to move knows it"};
inline constexpr Option kRecordSoFar{"record", "RECORD", "A game so far, in place of a view"};

// A player's view. One that was read is of the player to move.
struct Mover {
  durak::View view;
  durak::Seat seat = 0;  // his, by the text that it comes from
  durak::Names names{};  // of the view's seats
  // The moves that led here, as far as they are known, and his seat among theirs.
  std::vector<durak::Turn> history{};
  durak::Seat own_seat = 0;

  // The word for a seat of the view in JSON.
  [[nodiscard]] std::string_view word(durak::Seat place) const {
    return names.word(view.at_table() ? place : (seat + place) % view.seats());
  }
};

// For the view of a game's `seat`, whose text would begin with this round's attacker.
inline Mover mover_in_game(const durak::View& view, durak::Seat seat,
                           const std::vector<durak::Turn>& history) {
  return {view, view.counted_from(view.attacker, 0), durak::Names::numbered(view.seats()).from_seat(seat),
          history, seat};
}
inline Mover mover_in_game(const durak::Game& game, durak::Seat seat) {
  return mover_in_game(game.now().view(seat), seat, game.history());
}

// Each throws InputError.
Mover mover_of_view(std::string_view line, const durak::RuleChoice& choice);
Mover mover_of_view(durak::NotedLine line, const durak::RuleChoice& choice);
Mover mover_after(const durak::Record& record);
Mover read_mover(const Arguments& arguments);
// Empty if a view is given.
std::optional<durak::Record> read_record_so_far(const Arguments& arguments);

// The answer for a record in which nobody is to move, since the game is over. Empty for any other.
std::optional<Json> finished_json(const durak::Record& record);

// An object with the view, its rules and who is to move, to which an answer adds its own fields.
Json heading_json(const Mover& mover);

// The other players who are still in, clockwise.
std::vector<durak::Seat> others_of(const durak::View& view);
// The cards that the player cannot place, even by counting.
CardSet unplaced(const durak::View& view);
// Another player's name, the size of his hand, and the cards that are surely in it.
Json other_json(const Mover& mover, durak::Seat seat);

// Throws InputError for a game of three or more.
void check_two_players(const durak::Scene& scene);

}  // namespace faceup::core::api
