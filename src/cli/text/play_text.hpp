#pragma once

#include <array>
#include <string>

#include "api/games/hint.hpp"
#include "api/match/match.hpp"
#include "cli/text/voice.hpp"

// Hints and matches for people.
namespace faceup::cli {

// As whole lines.
std::string advice_text(const core::api::Advice& advice, Voice voice);

// The sides' names, as they were given.
using SideNames = std::array<std::string, 2>;

// As whole lines.
std::string match_text(const core::api::MatchPlan& plan, const core::api::MatchResult& result,
                       const SideNames& names, Voice voice);

// "54.2% ± 3.1 in 400 games (51.1% to 57.3%)". At a table it is the share of being the fool.
core::Message match_score(const core::api::MatchPlan& plan, const core::api::MatchResult& result);

core::Message forfeit_notice(const core::api::Forfeiture& forfeiture, const SideNames& names);

// A file that `review` reads, with the players and the result in comments.
std::string match_record(const core::api::MatchGame& played, const SideNames& names);

}  // namespace faceup::cli
