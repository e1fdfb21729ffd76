#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "text/text_sink.hpp"

// Tables of text, with two spaces between columns. Only the last cell of a row may be painted, since the
// others are measured.
namespace faceup::cli {

using Row = std::vector<std::string>;
using RowSink = std::function<void(const Row&)>;

// `sides` has < or > for each of the first columns; the others are aligned left. `rows` is run twice, to
// measure and to write, so none is kept.
std::string columns(std::string_view sides, const std::function<void(const RowSink&)>& rows,
                    std::string_view indent = "");
// The same, a line at a time.
void write_columns(std::string_view sides, const std::function<void(const RowSink&)>& rows,
                   const core::TextSink& sink, std::string_view indent = "");

std::string columns(const std::vector<Row>& rows, std::string_view indent = "");
inline std::string columns(std::string_view sides, const std::vector<Row>& rows,
                           std::string_view indent = "") {
  const auto each_row = [&rows](const RowSink& sink) {
    for (const Row& row : rows) sink(row);
  };
  return columns(sides, each_row, indent);
}

}  // namespace faceup::cli
