#pragma once

#include <vector>

#include "api/operation.hpp"

namespace faceup::core::api {

// Those named "board.", which are the page's own, and change with it. web/src/engine/protocol.ts has the
// fields that it reads.
const std::vector<Operation>& board_operations();

}  // namespace faceup::core::api
