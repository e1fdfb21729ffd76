#pragma once

#include <optional>

#include "durak/game/view.hpp"
#include "text/message.hpp"

// What a player can count at the table. Unlike the players' estimates, it takes every layout that fits his
// view to be as likely as any other.
namespace faceup::core::durak {

// The chance that another hand has at least one of `cards`.
double chance_of_any(const View& view, const SeenHand& hand, CardSet cards);

// What speaks for or against one of his moves: "spends a trump; the chance of a cover is 31%".
// Empty if there is nothing to count.
std::optional<Message> counted_remark(const View& view, const Move& move);

}  // namespace faceup::core::durak
