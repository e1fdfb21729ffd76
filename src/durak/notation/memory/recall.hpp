#pragma once

#include <optional>

#include "durak/notation/record.hpp"

// A whole game as a player remembers it: cards, suits and draws may be missing, and something may be wrong.
namespace faceup::core::durak {

struct Recollection {
  Record record;                      // up to the fault
  std::optional<InputError> fault{};  // where it breaks off
  std::optional<InputError> slip{};   // and the likely cause of that
};

// What becomes of a record that breaks off after some moves.
enum class Breaks : bool { kRefused, kKeptSoFar };

// Reads all that `record_of` does, in the same way. Throws InputError.
Recollection recall(const WrittenGame& game, const RuleChoice& choice, Breaks breaks);

// The same entry for entry as it is written, and with no versions: each gap has one guess that fits, which is
// marked wherever the text does not name it. One that breaks off is refused.
Record recall_as_written(const WrittenGame& game, const RuleChoice& choice);

}  // namespace faceup::core::durak
