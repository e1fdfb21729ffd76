#pragma once

#include <string>
#include <vector>

#include "cli/text/voice.hpp"
#include "durak/coach/progress.hpp"

namespace faceup::cli {

// "games.txt, line 12"
core::Message place_of(const core::durak::Slip& slip);

// As whole lines. `kinds` are the progress's, with the reasons of their examples.
std::string progress_text(const core::durak::Progress& progress,
                          const std::vector<core::durak::KindTotal>& kinds, Voice voice);

}  // namespace faceup::cli
