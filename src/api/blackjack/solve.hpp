#pragma once

#include "api/operation.hpp"
#include "blackjack/first_round.hpp"

namespace faceup::core::api {

Operation blackjack_solve();

// Every play of the deck of a request, under its rules.
blackjack::Explanation explain_first_round(const Arguments& arguments);

Json explanation_json(const blackjack::Explanation& explanation);

}  // namespace faceup::core::api
