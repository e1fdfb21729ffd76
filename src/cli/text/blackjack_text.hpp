#pragma once

#include <string>

#include "blackjack/first_round.hpp"
#include "blackjack/shoe.hpp"
#include "cli/text/voice.hpp"
#include "text/text_sink.hpp"

// Blackjack's results for people, in whole lines.
namespace faceup::cli {

std::string explanation_text(const core::blackjack::Explanation& explanation, Voice voice);
void write_shoe_text(const core::blackjack::Shoe& shoe, Voice voice, const core::TextSink& sink);
std::string odds_text(int packs, double no_win, Voice voice);

}  // namespace faceup::cli
