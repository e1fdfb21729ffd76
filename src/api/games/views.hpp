#pragma once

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

  [[nodiscard]] durak::Seat seat_to_move() const { return (seat + view.mover) % view.seats(); }
};

inline Mover mover_of(const durak::View& view) { return {view, view.counted_from(view.attacker, 0)}; }

// Each throws InputError.
Mover mover_of_view(std::string_view line, const durak::RuleChoice& choice);
Mover mover_after(const durak::Record& record);
Mover read_mover(const Arguments& arguments);

// An object with the view, its rules and who is to move, to which an answer adds its own fields.
Json heading_json(const Mover& mover);

// The cards that the other player is sure to hold: he was seen to get them, or they can be nowhere else.
CardSet certain_in_other_hand(const durak::View& view);

}  // namespace faceup::core::api
