#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/arguments.hpp"
#include "api/json/json.hpp"
#include "durak/notation/record.hpp"

// A record as the page has it.
namespace faceup::core::api {

inline constexpr Option kYou{"you", "attacker|defender|third|fourth|fifth|sixth", "The user's seat"};

// The page knows a seat by its place in the first line, since a player's name may be any text.
const durak::Names& seat_words();
durak::Seat read_you(const Arguments& arguments);

// A move of the page's: one entry or, so that one tap can end a round at a table, several passes.
using BoardMove = std::vector<durak::Entry>;

// The passes of one line are one move, and each of them has its player's name: a link needs that.
std::vector<BoardMove> board_moves(const durak::Record& record);
BoardMove ending_of_round(const durak::GameState& state);

// As a line of a record.
std::string written(const BoardMove& move, const durak::Record& record, const durak::Replay& before);
// Its `text` is a player's, who says no name. Where that differs, it has the line as `written`. One that
// `passes` is a "done" after which another is asked.
Json board_move_json(const BoardMove& move, const durak::Record& record, const durak::Replay& before);

// As a file, with a line for each of these moves.
std::string board_record_text(const durak::Record& record);

}  // namespace faceup::core::api
