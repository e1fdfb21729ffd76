#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cards/print.hpp"
#include "cards/reader.hpp"
#include "durak/game/state.hpp"

// A view is written as a position in which `?` is an unknown card, and "11?" is eleven of them.
namespace faceup::core::durak {

// The text leaves out what the other player knows of his hand, and what their moves suggest.
std::string to_text(const View& view, CardStyle style = CardStyle::kAscii);

// With its rules in a comment, unless they are the default ones.
std::string view_line(const View& view, CardStyle style = CardStyle::kAscii);
// For people: if he knows every card, the position, without the discards.
std::string short_view_line(const View& view, CardStyle style);

// Whether these cards, of which the `hidden` could be any, are just a pack of 24. Such a text has to name its
// pack.
bool fills_smallest_pack(const Position& position, CardSet gone, CardSet hidden);

// Why no unfinished game can look like this; empty if one can. It need not be his turn.
std::optional<Message> why_impossible(const View& view);

// Whether a line without its comment is a view, well written or not, and not a plain position.
constexpr bool has_unknown_cards(std::string_view text) { return text.find('?') != std::string_view::npos; }

// The view of the player whose hand has no `?`, or of the player to move if neither has. `text` has no
// comment. The result is possible. Throws InputError.
View read_masked_position(std::string_view text, const GameRules& rules, CardReader& reader);

}  // namespace faceup::core::durak
