#include "cli/text/columns.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace faceup::cli {

void write_columns(std::string_view sides, const std::function<void(const RowSink&)>& rows,
                   const core::TextSink& sink, std::string_view indent) {
  const auto on_right = [&](std::size_t at) { return at < sides.size() && sides[at] == '>'; };
  std::vector<std::size_t> widths;
  rows([&](const Row& row) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], core::count_characters(row[at]));
  });
  std::string text;
  rows([&](const Row& row) {
    text = indent;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::size_t padding = widths[at] - core::count_characters(row[at]);
      const std::size_t before = on_right(at) ? padding : 0;
      text.append(before, ' ').append(row[at]).append(padding - before + 2, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    sink(text += '\n');
  });
}

std::string columns(std::string_view sides, const std::function<void(const RowSink&)>& rows,
                    std::string_view indent) {
  return core::collected([&](const core::TextSink& sink) { write_columns(sides, rows, sink, indent); });
}

std::string columns(const std::vector<Row>& rows, std::string_view indent) {
  return columns(
      "", [&](const RowSink& add) { std::for_each(rows.begin(), rows.end(), add); }, indent);
}

}  // namespace faceup::cli
