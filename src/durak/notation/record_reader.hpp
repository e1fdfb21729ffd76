#pragma once

#include <vector>

#include "durak/notation/first_line.hpp"
#include "durak/notation/move_reader.hpp"
#include "durak/notation/record.hpp"

// The steps of `record_of`, which a record from memory shares. Each throws InputError with the line's number.
namespace faceup::core::durak {

// `choice` is all that is said of the rules.
FirstLine first_line_of(const WrittenGame& game, const RuleChoice& choice, CardReader& reader,
                        Audience audience);

// Each way in which a record may go on from its first line, the likeliest first. One that begins with several
// hands may name the draws of them all, or of any.
std::vector<Record> starts_of(const FirstLine& line, Audience audience);

MoveReader reader_of_moves(const WrittenGame& game, const Record& start, CardReader& reader);

// Gives the record all that has been read.
void finish_reading(const WrittenGame& game, const RuleChoice& choice, const MoveReader& moves,
                    Record& record);

// A second game is its fault.
WrittenGame only_game(LineReader& lines);

}  // namespace faceup::core::durak
