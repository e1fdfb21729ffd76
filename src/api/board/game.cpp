#include "api/board/game.hpp"

#include "api/durak/parts.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

bool is_pass(const durak::Entry& entry) {
  return entry.is_move() && entry.steps.front().verb == durak::Verb::kDone;
}

}  // namespace

const durak::Names& seat_words() {
  static const durak::Names kWords = [] {
    durak::Names words;
    for (std::string_view rest = kYou.value; !rest.empty();) words.add(take_until(rest, '|'));
    return words;
  }();
  return kWords;
}

durak::Seat read_you(const Arguments& arguments) {
  return seat_words().seat_of(arguments.choice(kYou).value_or(seat_words()[0]));
}

BoardMove ending_of_round(const durak::GameState& state) {
  BoardMove passes;
  for (const auto& [seat, move] : last_passes(state)) passes.push_back({seat, {move}});
  return passes;
}

std::vector<BoardMove> board_moves(const durak::Record& record) {
  std::vector<BoardMove> moves;
  durak::Replay replay = record.start;
  const durak::Entry* last = nullptr;
  for (const durak::Entry& entry : record.entries) {
    const bool goes_on = last != nullptr && last->line == entry.line && is_pass(*last) && is_pass(entry);
    BoardMove& move = goes_on ? moves.back() : moves.emplace_back();
    for (const durak::Entry& each : entry.after_passes ? ending_of_round(replay.state()) : BoardMove{entry})
      move.push_back(each);
    replay.apply(entry);
    last = &entry;
  }
  return moves;
}

std::string written(const BoardMove& move, const durak::Record& record, const durak::Replay& before) {
  std::string line;
  for (const durak::Entry& entry : move) {
    const bool needs_name =
        before.state().at_table() || (!entry.is_move() && entry.seat != record.start.recorder());
    if (!line.empty()) line += ' ';
    line += needs_name ? entry_text(record, before, entry, CardStyle::kAscii) : to_text(entry);
  }
  return line;
}

Json board_move_json(const BoardMove& move, const durak::Record& record, const durak::Replay& before) {
  const durak::Entry& first = move.front();
  Json json = move_json(first, seat_words()[first.seat]);
  if (const std::string line = written(move, record, before); line != to_text(first))
    json.add("written", line);
  if (!is_pass(first)) return json;
  durak::GameState after = before.state();
  for (const durak::Entry& entry : move) after.play({entry.seat, entry.steps.front()});
  return after.between_rounds() ? json : json.add("passes", true);
}

std::string board_record_text(const durak::Record& record) {
  std::string text = first_line(record) + '\n';
  durak::Replay replay = record.start;
  for (const BoardMove& move : board_moves(record)) {
    text += written(move, record, replay) + '\n';
    for (const durak::Entry& entry : move) replay.apply(entry);
  }
  const std::optional<std::string> resignation = resignation_text(record);
  return resignation ? text + *resignation + '\n' : text;
}

}  // namespace faceup::core::api
