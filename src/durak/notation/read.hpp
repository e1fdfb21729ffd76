#pragma once

#include <string_view>
#include <vector>

#include "cards/reader.hpp"
#include "durak/notation/written_move.hpp"
#include "durak/rules/moves.hpp"

// The second layer of reading: what was written, held to the rules. A line may end in a comment, which is
// passed over here. Each reader throws InputError with the offending text or the broken rule.
namespace faceup::core::durak {

// The result is valid under `rules`, and not finished. written_position.hpp has the notation.
// All cards of a text go through one `reader`. `gone` is set to the discards that the line names.
Position read_position(std::string_view line, const Rules& rules, CardReader& reader, CardSet& gone);

// One of `legal_moves(position, rules)`.
Move read_move(std::string_view line, const Position& position, const Rules& rules);

// The only move of a line, legal or not: one step, or one for each pair of "cover 6S-8S 6H-9H".
std::vector<Move> read_steps(std::string_view line, CardReader& reader);

// Whether a lead's verb and cards would also do for a throw on this table.
bool may_be_throw(const WrittenMove& move, const Table& table);

// The steps that a move with a verb stands for, legal or not. Only the trump and the table of `position`
// count: they tell which open card a cover is meant for.
std::vector<Move> steps_of(const WrittenMove& move, const Position& position);

// The position after `step`, which was read from `text`, if `why_illegal` has nothing against it.
Position play_checked(const Position& position, const Rules& rules, const Move& step, std::string_view text);

}  // namespace faceup::core::durak
