#include "durak/notation/memory/versions.hpp"

#include <algorithm>
#include <utility>

namespace faceup::core::durak {
namespace {

CardSet cards_in(const Entry& entry) { return entry.cards() | entry.targets(); }

Entry with_guesses_marked(const std::vector<Record>& versions, std::size_t index) {
  Entry entry = versions.front().entries[index];
  CardSet sure = cards_in(entry);
  for (const Record& version : versions) sure = sure & cards_in(version.entries[index]);
  entry.guessed = entry.suitless = cards_in(entry) - sure;
  for (const Record& version : versions)
    entry.suitless = entry.suitless & (cards_in(version.entries[index]) - sure).whole_ranks();
  return entry;
}

bool lie_alike(const GameState& one, const GameState& other) {
  return one.hands == other.hands && one.stock == other.stock && one.table == other.table;
}

}  // namespace

void take_versions(Record& record, std::vector<Record> versions, bool are_all) {
  std::vector<GameState> games;
  games.reserve(versions.size());
  for (const Record& version : versions) games.push_back(version.start.state());
  const auto in_doubt = [&] {
    return !are_all || !std::all_of(games.begin(), games.end(),
                                    [&](const GameState& game) { return lie_alike(game, games.front()); });
  };

  GameState start = record.start.state();
  for (Seat seat = 0; seat < start.seats(); ++seat) {
    CardSet sure = record.start.shows_hand_of(seat) ? start.hidden : CardSet{};
    for (const GameState& game : games) sure = sure & game.hands.at(seat);
    for (const Card card : sure) static_cast<void>(start.place(card, seat));
  }
  record.start = Replay(start, record.names(), record.start.followed()).from_memory();
  record.entries.clear();
  record.guessed_points = in_doubt() ? 1 : 0;
  for (std::size_t index = 0; index < versions.front().entries.size(); ++index) {
    record.entries.push_back(with_guesses_marked(versions, index));
    BySeat<CardSet> drawn;
    drawn.fill(start.hidden);
    for (std::size_t version = 0; version < versions.size(); ++version) {
      GameState& game = games[version];
      const CardSet stock = game.stock.cards();
      for (const Turn& turn : versions[version].entries[index].turns(game)) game.play(turn);
      for (Seat seat = 0; seat < start.seats(); ++seat)
        drawn.at(seat) = drawn.at(seat) & stock & game.hands.at(seat);
    }
    for (Seat seat = 0; seat < start.seats(); ++seat) {
      if (record.start.shows_hand_of(seat) && !drawn.at(seat).empty())
        record.entries.push_back({seat, {}, drawn.at(seat)});
    }
    if (in_doubt()) record.guessed_points = index + 2;
  }
  record.has_all_versions = are_all;
  record.versions = std::move(versions);
}

}  // namespace faceup::core::durak
