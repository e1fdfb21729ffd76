#pragma once

#include <span>
#include <string>

#include "api/games/hint.hpp"
#include "cli/text/voice.hpp"

// A game as the person who plays it sees it, in whole lines. It is all made from his views.
namespace faceup::cli {

// The cards, and what he may do if it is his turn.
std::string table_text(const core::durak::View& view, Voice voice);

// A move by either player, and who picked up or drew what.
std::string event_text(const core::durak::View& before, std::span<const core::durak::Move> steps,
                       const core::durak::View& after, Voice voice);

// The cards that he cannot place.
std::string unseen_text(const core::durak::View& view, Voice voice);

// The best few moves.
std::string short_advice_text(const core::api::Advice& advice, Voice voice);

}  // namespace faceup::cli
