#pragma once

#include <optional>
#include <span>
#include <string>

#include "api/games/hint.hpp"
#include "cli/text/voice.hpp"

// A game as the person who plays it sees it, in whole lines. It is all made from his views, and the
// `names` of their seats. Without names he plays against faceup.
namespace faceup::cli {

// The cards, and what he may do if it is his turn. Unless it `counts`, the others' hands are only numbers.
std::string table_text(const core::durak::View& view, const core::durak::Names& names, bool counts,
                       Voice voice);

// "attacks", "defends" or "takes", for those two players.
std::optional<core::Message> task_of(const core::durak::Scene& scene, core::durak::Seat seat);

core::Argument name_in_play(core::durak::Seat seat, const core::durak::Names& names);

// At a table, who attacks whom.
std::string roles_text(const core::durak::View& view, const core::durak::Names& names, Voice voice);

// Without an end of line.
std::string move_text(const core::durak::View& before, std::span<const core::durak::Move> steps,
                      const core::durak::Names& names, Voice voice);
// Who picked up or drew what, and who is out.
std::string round_end_text(const core::durak::View& before, const core::durak::View& after,
                           const core::durak::Names& names, Voice voice);

// The cards that he cannot place.
std::string unseen_text(const core::durak::View& view, Voice voice);

// The best few moves, with their reasons if it has any, or else what he `counts` of them.
std::string short_advice_text(const core::api::Advice& advice, bool counts, Voice voice);

}  // namespace faceup::cli
