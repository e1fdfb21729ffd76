#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cards/reader.hpp"
#include "durak/game/state.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/notation/seat_names.hpp"

namespace faceup::core::durak {

// Whether a line without its comment is a view, well written or not, and not a plain position.
constexpr bool has_unknown_cards(std::string_view text) { return text.find('?') != std::string_view::npos; }

// A view, or the line that begins a record.
struct FirstLine {
  GameState state;  // its hands have their seats in the order written
  Names names;
  BySeat<bool> whole;            // the hands without `?`
  Seat writer;                   // one of those: the player to move, if he is
  CardSet gone;                  // the discards that it names
  std::vector<Rank> suitless{};  // from memory: some of the writer's unknown cards
};

// Who sees the cards that a line gives, beyond those that all have seen.
enum class Audience : std::uint8_t {
  kReader,  // of a record. Two players with at most one card in the stock know each other's hands all the
            // same
  kWriter,
  kMemory,  // as the reader, but the recorder may have forgotten the lesser part of his own hand
};

// `text` has no comment. Where nothing names the pack, a line without `?` may show it. The result is
// possible. Throws InputError.
FirstLine read_first_line(std::string_view text, const RuleChoice& choice, CardReader& reader,
                          Audience audience);

}  // namespace faceup::core::durak
