#pragma once

#include <optional>
#include <string_view>

#include "cards/reader.hpp"
#include "durak/notation/seat_names.hpp"

// The first layer of reading a position: text to its sections, and each kind of section to cards.
// Whether a game can stand so is for read.hpp.
namespace faceup::core::durak {

// "TRUMP: ATTACKER / DEFENDER [/ TABLE [/ taking]] [/ stock CARDS] [/ gone CARDS] [/ shown CARDS] [/ turn
// NAME]", as views of the text and without the keywords. A section that is absent is empty. Hands that are
// written "NAME: CARDS" may be up to six.
struct WrittenPosition {
  std::string_view trump{}, table{}, stock{}, gone{}, shown{}, turn{};
  BySeat<std::string_view> hands{};
  int hand_count = 0;
  Names names{};
  bool taking = false;
};

// `text` has no comment. Throws InputError.
WrittenPosition split_position(std::string_view text, CardReader& reader);

// Whether `text` is meant as a position, well written or not, and not as moves.
bool looks_like_position(std::string_view text);

// Those of a `shown` section, which must be among the `held` ones.
CardSet read_shown(std::string_view text, CardReader& reader, CardSet held);

// The cards of both join `seen`, and are refused if they are there already.
Table read_table(std::string_view text, CardReader& reader, CardSet& seen);
Stock read_stock(std::string_view text, CardReader& reader, CardSet& seen);

}  // namespace faceup::core::durak
