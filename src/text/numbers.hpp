#pragma once

#include "text/message.hpp"

// Numbers as each language writes them.
namespace faceup::core {

// With `places` digits after the point. The number must not be negative.
Message decimal(double number, int places);

// Of a share from 0 to 1: "62%". An estimate is never rounded to a certainty.
Message whole_percent(double share);
Message estimated_percent(double share);

}  // namespace faceup::core
