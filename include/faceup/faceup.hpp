#pragma once

// faceup for C++17 and later: exact answers for open-hand Durak and known-deck blackjack.
// docs/cpp.md is the manual.

#include "faceup/blackjack.hpp"
#include "faceup/call.hpp"
#include "faceup/durak.hpp"
#include "faceup/durak_batch.hpp"
#include "faceup/durak_game.hpp"
#include "faceup/durak_players.hpp"
#include "faceup/error.hpp"

namespace faceup {
inline namespace FACEUP_RELEASE {

// Such as "0.2.0".
FACEUP_API const char* version();

// Null unless this processor lacks an instruction that faceup needs.
FACEUP_API const char* why_processor_is_too_old();

}  // namespace FACEUP_RELEASE
}  // namespace faceup
