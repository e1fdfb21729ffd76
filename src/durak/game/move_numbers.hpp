#pragma once

#include <optional>

#include "durak/rules/moves.hpp"

// A number for every move of `legal_moves`, the same under all rules and packs. Users' networks are trained
// on them, so they must never change. docs/library.md has the table.
namespace faceup::core::durak {

inline constexpr int kMoveNumbers = 3148;

// Empty for a move that `legal_moves` never lists, such as a throw of two cards.
std::optional<int> number_of(const Move& move);

// Empty if no move has that number.
std::optional<Move> numbered_move(int number);

}  // namespace faceup::core::durak
