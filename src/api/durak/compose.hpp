#pragma once

#include <string>
#include <string_view>

namespace faceup::core::api {

// The parts of a position, each as people write it. A "?" among cards is an unknown card, and the table
// has a line for each attacking card: "6S-8S" or "8C".
struct PositionParts {
  std::string_view trump{}, attacker{}, defender{}, table{};
  bool taking = false;
  std::string_view stock{}, gone{};
  // At a table: a line for each further hand, and one for each hand's name.
  std::string_view others{}, names{};
};

// The position's line, for a reader to judge: only its cards are checked here. Throws InputError.
std::string compose(const PositionParts& parts);

}  // namespace faceup::core::api
