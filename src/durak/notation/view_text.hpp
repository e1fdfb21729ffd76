#pragma once

#include <optional>
#include <string>

#include "durak/notation/state_text.hpp"

// A view is written as a position in which `?` is an unknown card, and "11?" is eleven of them. `names` are
// those of the view's seats.
namespace faceup::core::durak {

// The text leaves out what the moves suggest and, without names, what the other player knows of his hand.
std::string to_text(const View& view, const Names& names = {}, CardStyle style = CardStyle::kAscii);

// With its rules in a comment, unless they are the default ones.
std::string view_line(const View& view, const Names& names = {}, CardStyle style = CardStyle::kAscii);
// For people: if he knows every card, the position, without the discards.
std::string short_view_line(const View& view, const Names& names, CardStyle style);

// Whether these cards, of which the `hidden` could be any, are just a pack of 24. Such a text has to name its
// pack.
bool fills_smallest_pack(CardSet cards, CardSet hidden);

// The cards of a `shown` section: those that all have seen in the hands that are written without `?`.
CardSet shown_in_whole_hands(const GameState& state);

// Why no unfinished game can look like this; empty if one can. It need not be his turn.
std::optional<Message> why_impossible(const View& view);

}  // namespace faceup::core::durak
