#include "engine/system_file.hpp"

#include <fstream>
#include <locale>

#include "text/words.hpp"

namespace faceup::core::engine {

std::vector<std::string> lines_of(const std::string& path) {
  std::ifstream file;
  file.imbue(std::locale::classic());
  file.open(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

std::string_view field_of(std::string_view line, std::size_t index) {
  for (; index > 0; --index) take_until(line, ' ');
  return take_until(line, ' ');
}

std::optional<std::uint64_t> number_in(const std::string& path, std::size_t index) {
  const std::vector<std::string> lines = lines_of(path);
  return lines.empty() ? std::nullopt : parse_whole_number(field_of(lines.front(), index));
}

}  // namespace faceup::core::engine
