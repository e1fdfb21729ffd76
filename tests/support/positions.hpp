#pragma once

#include "durak/notation/read.hpp"

namespace faceup::core::durak {

inline Position read_position(std::string_view line, const Rules& rules) {
  CardReader reader;
  CardSet gone;
  return read_position(line, rules, reader, gone);
}

}  // namespace faceup::core::durak
