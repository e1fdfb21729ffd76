#pragma once

#include <vector>

#include "durak/notation/record.hpp"

namespace faceup::core::durak {

// Makes `record` tell what these games, which have every card and differ in nothing else, have in common.
void take_versions(Record& record, std::vector<Record> versions, bool are_all);

}  // namespace faceup::core::durak
