#pragma once

#include <vector>

#include "api/durak/parts.hpp"
#include "durak/notation/record.hpp"

namespace faceup::core::api {

// Where the mover's hand has `hidden` cards, the moves that he may have.
std::vector<durak::Move> possible_moves(durak::GameState state, CardSet hidden);

// A position of a record, taken apart: its start itself, or a later one. `words` name the seats in its
// fields.
Json step_json(const durak::Record& record, const durak::Replay& replay, const Choices& choices,
               CardSet hidden, const durak::Names& words);

// It is the same where a position comes up again.
std::string repetition_key(const durak::Replay& replay);

}  // namespace faceup::core::api
