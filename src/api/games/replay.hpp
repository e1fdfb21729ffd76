#pragma once

#include "api/json/json.hpp"
#include "durak/notation/record.hpp"

namespace faceup::core::api {

// Every position and move of a game, taken apart. A `draw` line counts as a move here.
Json replay_json(const durak::Record& record);

}  // namespace faceup::core::api
