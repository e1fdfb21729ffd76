#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "durak/notation/memory/gaps.hpp"
#include "durak/notation/move_reader.hpp"

namespace faceup::core::durak {

// What memory has probably got wrong in moves of which only the first `sound` ones fit: the commonest slip
// whose repair lets the record go on farthest. It has the line of the slip, and is empty if none helps.
std::optional<InputError> likely_slip(const MoveReader& start, std::span<const RecalledMove> moves,
                                      std::size_t sound);

}  // namespace faceup::core::durak
