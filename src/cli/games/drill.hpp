#pragma once

#include "api/coach/pupil.hpp"
#include "cli/session.hpp"

namespace faceup::cli {

// Asks the pupil's costliest positions again, until he has found each, quits, or his input ends.
void run_drill(const core::api::Pupil& pupil, Session& session, core::api::Context& context);

}  // namespace faceup::cli
