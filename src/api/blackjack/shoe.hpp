#pragma once

#include "api/operation.hpp"
#include "blackjack/shoe.hpp"
#include "text/text_sink.hpp"

namespace faceup::core::api {

Operation blackjack_shoe();

// The best play through the deck of a request, under its rules.
blackjack::Shoe solve_shoe(const Arguments& arguments);

Json shoe_json(const blackjack::Shoe& shoe);
// The same, a round at a time.
void write_shoe_json(const blackjack::Shoe& shoe, const TextSink& sink);

}  // namespace faceup::core::api
