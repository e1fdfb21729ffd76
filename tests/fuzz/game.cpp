// Whatever is read as a whole game gives possible views only, and prints and reads back, from either seat
// too.
#include "durak/notation/game_record.hpp"
#include "durak/notation/view_text.hpp"
#include "fuzz.hpp"

namespace faceup::core::durak {
namespace {

void check_text(const GameRecord& record) {
  const std::string text = record_text(record);
  fuzz::require(record_text(fuzz::must_read([&] { return read_game_record(text, {}); })) == text);
}

void try_input(std::string_view text) {
  const GameRecord record = read_game_record(text, {});
  check_text(record);
  Replay replay = record.start;
  for (const Entry& entry : record.entries) {
    const Role player = replay.recorder().value_or(replay.layout().to_move());
    fuzz::require(replay.layout().outcome() || !why_impossible(replay.view(player)));
    replay.apply(entry);
  }
  if (record.start.shows_every_card() && record.hides_cards()) check_text(seen_from(record, Role::kDefender));
}

}  // namespace
}  // namespace faceup::core::durak

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return faceup::core::fuzz::run(faceup::core::durak::try_input, data, size);
}
