#include "api/board/coach_json.hpp"
#include "api/coach/pupil.hpp"
#include "api/lines.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kTotals{"totals", "LIST", "That field of each game's review, the oldest first"};

Answer answer_board_progress(const Arguments& arguments, Context& /*context*/) {
  durak::Progress progress;
  for (std::string_view lines = arguments.required(kTotals); !lines.empty();)
    progress.add(read_totals(take_line(lines)));
  return {figures_json(progress)};
}

}  // namespace

Operation board_progress() {
  return {.name = "board.progress",
          .summary = "Sum up games that are reviewed already",
          .input = kTotals,
          .run = answer_board_progress};
}

}  // namespace faceup::core::api
