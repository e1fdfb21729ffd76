#include "cli/text/chance_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace faceup::cli {
namespace {

constexpr std::size_t kMostColumns = 66, kColumnsPerNumber = 10;
constexpr long kEighths = 8;
constexpr std::array<std::string_view, kEighths + 1> kBlocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
// Each names the top of its row.
constexpr std::array<std::string_view, 4> kRowLabels{"  100% │", "       │", "   50% │", "       │"};

std::string without_trailing_spaces(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

}  // namespace

std::string chance_chart(const std::vector<core::durak::Chance>& chances, bool of_opponent) {
  const std::size_t stride = (chances.size() + kMostColumns - 1) / kMostColumns;
  std::vector<std::size_t> moves;  // of each column
  for (std::size_t move = 0; move + 1 < chances.size(); move += stride) moves.push_back(move);
  moves.push_back(chances.size() - 1);

  std::string text;
  constexpr auto kRows = static_cast<long>(kRowLabels.size());
  for (long row = 0; row < kRows; ++row) {
    std::string line(kRowLabels.at(static_cast<std::size_t>(row)));
    for (const std::size_t move : moves) {
      const double score = of_opponent ? 1 - chances[move].score : chances[move].score;
      const long height = std::lround(score * kRows * kEighths) - (kRows - 1 - row) * kEighths;
      line += kBlocks.at(static_cast<std::size_t>(std::clamp(height, 0L, kEighths)));
    }
    text += without_trailing_spaces(line);
  }
  std::string axis = "    0% └", numbers = "        ";
  for (std::size_t column = 0; column < moves.size(); ++column) {
    axis += chances[moves[column]].exact ? "═" : "─";
    if (column % kColumnsPerNumber != 0) continue;
    std::string number = std::to_string(moves[column]);
    number.resize(kColumnsPerNumber, ' ');
    numbers += number;
  }
  return text + axis + '\n' + without_trailing_spaces(numbers);
}

}  // namespace faceup::cli
