#pragma once

#include "api/json/json.hpp"
#include "durak/notation/game_record.hpp"

namespace faceup::core::api {

// Every position and move of a game, taken apart. A `draw` line counts as a move here.
Json replay_json(const durak::GameRecord& record);

}  // namespace faceup::core::api
