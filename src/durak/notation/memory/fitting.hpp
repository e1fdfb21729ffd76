#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "cards/random.hpp"
#include "durak/notation/memory/gaps.hpp"
#include "durak/notation/move_reader.hpp"

namespace faceup::core::durak {

// Ways to fill the gaps of some moves, so that all of them can have happened.
struct Fits {
  std::vector<MoveReader> found{};  // each has read them all
  bool are_all = false;             // there is no other way
  bool gave_up = false;
  std::size_t tried = 0;
  std::size_t reached = 0;            // at least so many of the moves fit
  std::optional<InputError> error{};  // of the next one, unless that has gaps
};

// Seeks `wanted` ways, in a random order, and gives up after trying about so many moves.
Fits fit(const MoveReader& start, std::span<const RecalledMove> moves, std::size_t wanted, std::size_t tries,
         Random& random);

}  // namespace faceup::core::durak
