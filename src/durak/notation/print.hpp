#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cards/print.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/rules/moves.hpp"

namespace faceup::core::durak {

// Whatever is printed in one style reads back. A position need not be valid to be printed.
std::string to_text(Trump trump, CardStyle style = CardStyle::kAscii);
// The covered cards with their covers, then the open ones: "6S-8S 8C".
std::string to_text(const Table& table, CardStyle style = CardStyle::kAscii);
// From the top card.
std::string to_text(const Stock& stock, CardStyle style = CardStyle::kAscii);
std::string to_text(const Position& position, CardStyle style = CardStyle::kAscii);
// With a section for the discards, if there are any.
std::string to_text(const Position& position, CardSet gone, CardStyle style = CardStyle::kAscii);
// The cards that a text writes as `?`, and those of its sections `gone` and `shown`.
struct Marks {
  CardSet hidden{}, gone{}, shown{};
};
// The parts of such a text: "2? KD", and all that follows the hands. `turn` is a name, or empty.
std::string hand_text(CardSet hand, CardSet hidden, CardStyle style);
std::string sections_text(const Position& position, const Marks& marks, std::string_view turn,
                          CardStyle style);
// With its rules in a comment: "H: 6S / 7S  # --rules transfer".
std::string annotated_text(const Position& position, const GameRules& rules, CardSet gone = {},
                           CardStyle style = CardStyle::kAscii);
std::string to_text(const Move& move, CardStyle style = CardStyle::kAscii);
// One move, or several covers made at once: "cover 6S-8S 6H-9H".
std::string to_text(std::span<const Move> steps, CardStyle style = CardStyle::kAscii);

// For people, who in Russian end a round that is being taken with another word.
std::string to_text(std::span<const Move> steps, bool taking, CardStyle style);
inline std::string to_text(const Move& move, bool taking, CardStyle style) {
  return to_text({&move, 1}, taking, style);
}

// For a Message, which writes them in the style of its reader.
Argument shown(const Table& table);
Argument shown(const Position& position);
Argument shown(const Move& move, bool taking = false);

std::string_view word_for(Verb verb, CardStyle style = CardStyle::kAscii);
// The words of the JSON output.
std::string_view word_for(Role role);
std::string_view word_for(Winner winner);

}  // namespace faceup::core::durak
