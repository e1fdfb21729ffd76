// Whatever is accepted as a bot's request has a possible view, and gets one of its legal moves.
#include "api/match/bot_request_reader.hpp"
#include "durak/notation/view_text.hpp"
#include "fuzz.hpp"

namespace faceup::core::api {
namespace {

void try_input(std::string_view line) {
  BotRequestReader reader;
  const BotRequest request = reader.read(line);
  const durak::View view = checked_view(request);
  fuzz::require(!why_impossible(view) && view.on_turn());
  fuzz::require(durak::GameState(view).cards().size() + view.gone.size() == view.rules.pack);

  durak::Budget budget(1);
  const std::size_t chosen = fuzz::must_read([&] { return answer_request(request, 3, 1, budget); });
  fuzz::require(reader.offered().at(chosen).find('\n') == std::string::npos);

  // The table is written from the history.
  if (request.history.empty()) return;
  const std::string written = request_json(request).text();
  fuzz::require(fuzz::must_read([&] { return checked_view(reader.read(written)); }) == view);
}

}  // namespace
}  // namespace faceup::core::api

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return faceup::core::fuzz::run(faceup::core::api::try_input, data, size);
}
