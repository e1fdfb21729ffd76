#pragma once

#include <functional>
#include <string>

#include "durak/notation/rule_names.hpp"
#include "durak/rules/position.hpp"

// The text at the start of a proof, as docs/proofs.md specifies it. It has a reader and a writer of its own,
// so that a file means for good what it meant when it was written, whatever people's notation becomes.
namespace faceup::core::durak::proof {

// What a proof says.
struct Claim {
  Position position{};
  GameRules rules = kClassicSet;
  Winner winner = Winner::kDraw;
};

// Version 2 if there is a stock, and else version 1, which older releases read too.
std::string header_text(const Claim& claim);

// Reads just what `header_text` writes for a valid position, and throws InputError for anything else.
// `next_line` gives a line with its line feed, or as much as there is of it.
Claim read_header(const std::function<std::string()>& next_line);

}  // namespace faceup::core::durak::proof
