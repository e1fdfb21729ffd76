// Whatever is read as a record gives possible views only, and prints and reads back, from either seat too.
#include "durak/notation/record.hpp"

#include "durak/notation/memory/recall.hpp"
#include "durak/notation/view_text.hpp"
#include "fuzz.hpp"

namespace faceup::core::durak {
namespace {

void check_text(const Record& record) {
  for (const Language language : kLanguages) {
    const std::string text = record_text(record, style_of(language));
    fuzz::require(record_text(fuzz::must_read([&] { return read_record(text, {}); })) == record_text(record));
  }
}

void check(const Record& record) {
  check_text(record);
  Replay replay = record.start;
  for (const Entry& entry : record.entries) {
    for (Seat player = 0; player < replay.state().seats(); ++player) {
      const bool known = replay.shows_hand_of(player) && replay.to_draw(player) == 0;
      fuzz::require(!known || replay.state().scores() || !why_impossible(replay.state().view(player)));
    }
    replay.apply(entry);
  }
  if (record.start.shows_every_card() && record.hides_cards()) check_text(seen_from(record, 1));
}

// It can be played through, and so can each of its versions.
void check_from_memory(const WrittenGame& game) {
  std::optional<Record> record;
  try {
    record = recall(game, {}, Breaks::kRefused).record;
  } catch (const InputError& error) {
    return fuzz::check_refusal(error);
  }
  const std::size_t moves = record->moves().size();
  fuzz::must_read([&] { return record->last(); });
  for (const Record& version : record->versions)
    fuzz::require(fuzz::must_read([&] { return version.last().shows_every_card(); }) &&
                  version.entries.size() == moves);
}

void try_input(std::string_view text) {
  LineReader lines(text);
  GameSplitter games(lines);
  while (const std::optional<WrittenGame> game = games.next()) {
    std::optional<Record> record;
    try {
      record = record_of(*game, {});
    } catch (const InputError& error) {
      fuzz::check_refusal(error);
      fuzz::require(error.line() > 0);
    }
    record ? check(*record) : check_from_memory(*game);
  }
}

}  // namespace
}  // namespace faceup::core::durak

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return faceup::core::fuzz::run(faceup::core::durak::try_input, data, size);
}
