#pragma once

#include <string>

#include "train/self_play.hpp"

namespace faceup::train {

// The student's networks, as learnt::StoredRows reads them.
std::string stored_rows(const Student& student);

}  // namespace faceup::train
