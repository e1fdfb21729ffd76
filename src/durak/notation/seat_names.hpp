#pragma once

#include <optional>
#include <string_view>

#include "durak/game/duel.hpp"
#include "durak/notation/print.hpp"

// A text's hands have their seats in the order written. Output names two players by their roles in that line.
namespace faceup::core::durak {

constexpr Role first_role(Seat seat) { return seat == 0 ? Role::kAttacker : Role::kDefender; }
inline Winner first_winner(const std::optional<Scores>& scores) { return Duel{}.winner_of(scores); }
inline std::string_view seat_word(Seat seat) { return word_for(first_role(seat)); }

}  // namespace faceup::core::durak
