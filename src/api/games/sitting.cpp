#include "api/games/sitting.hpp"

#include <algorithm>
#include <utility>

#include "durak/player/player.hpp"
#include "messages/sitting.hpp"

namespace faceup::core::api {
namespace {

using durak::Move, durak::Verb;

// The move that is made for a person. Against one other he is shown the card that he must take, and leads his
// last himself. At a table so many turns are forced that he is spared them all.
std::optional<Move> move_unasked(const durak::GameState& state) {
  const std::vector<Move> moves = state.legal_moves();
  const bool spared = moves.size() == 1 && (state.at_table() || moves.front().verb == Verb::kDone);
  return spared ? std::optional(moves.front()) : std::nullopt;
}

}  // namespace

Sitting::Sitting(durak::Record record, const Setting& setting)
    : record_(std::move(record)), setting_(setting), now_(record_.last()) {
  if (now_.state().at_table()) record_.person = setting.person;
}

std::optional<Move> Sitting::next_move(durak::Budget& budget) const {
  if (persons_turn()) return move_unasked(now_.state());
  return choose_whole_move(now_.state().view(now_.state().mover), durak::method_of(setting_.level),
                           setting_.seed, budget);
}

void Sitting::play(const std::vector<Move>& steps) {
  record_.entries.push_back({now_.state().player_of(steps.front().verb), steps});
  now_.apply(record_.entries.back());
}

std::vector<std::size_t> Sitting::choices() const {
  std::vector<std::size_t> places;
  durak::Replay replay = record_.start;
  for (std::size_t index = 0; index < record_.entries.size(); ++index) {
    const durak::GameState& state = replay.state();
    if (state.mover == setting_.person && !move_unasked(state)) places.push_back(index);
    replay.apply(record_.entries[index]);
  }
  return places;
}

durak::Entry Sitting::cut_at(std::size_t entries) {
  durak::Entry undone = record_.entries.at(entries);
  record_.entries.resize(entries);
  record_.resigned.reset();
  now_ = record_.last();
  return undone;
}

std::optional<durak::Entry> Sitting::take_back() {
  const std::vector<std::size_t> places = choices();
  return places.empty() ? std::nullopt : std::optional(cut_at(places.back()));
}

durak::Entry Sitting::go_back_to(std::uint64_t number) {
  // At a table he may have thrown before he was asked.
  const bool exists = number >= 1 && number <= record_.entries.size();
  if (exists && record_.entries[number - 1].seat == setting_.person) return cut_at(number - 1);
  std::vector<Argument> numbers;
  for (const std::size_t place : choices()) {
    if (place == number - 1) return cut_at(place);
    numbers.emplace_back(place + 1);
  }
  throw InputError(numbers.empty() ? msg::play_nothing_to_undo()
                                   : msg::play_no_such_choice(number, joined(numbers, ", ")));
}

}  // namespace faceup::core::api
