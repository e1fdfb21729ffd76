#pragma once

#include <cstdint>
#include <string_view>

namespace faceup::core::durak {

// A report of `solve` or `review` reads back as the game that it lists. These are its other lines.
enum class ReportLine : std::uint8_t {
  kNone,
  kRemark,        // a verdict, or a row of the heading
  kTitleOfGame,   // before each of several
  kTitleOfAside,  // the indented lines below it rate or repeat moves, and are not played
};

// Knows the catalogue's sentences in every language, and nothing else.
ReportLine kind_of_report_line(std::string_view line);

}  // namespace faceup::core::durak
