#include "durak/coach/luck.hpp"

#include <algorithm>

#include "durak/player/learnt/opinions.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kLuckLayouts = 1024;

CardSet known_in_hands(const GameState& state) {
  return state.cards() - state.stock.cards() - state.table.cards() - state.hidden;
}

// The order of the stock is luck that is still to come.
CardSet yet_unknown(const GameState& state) { return state.hidden | (state.stock.cards() - state.shown); }

Luck luck_of(const GameState& state, CardSet news, std::size_t after_move, int layouts) {
  const Scores after = mean_scores(state, yet_unknown(state), layouts);
  const Scores before =
      after_move == 0 ? state.scores_if_stopped() : mean_scores(state, yet_unknown(state) | news, layouts);
  Luck luck{after_move};
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    luck.cards.at(seat) = state.hands.at(seat) & news;
    luck.gains.at(seat) = after.at(seat) - before.at(seat);
  }
  return luck;
}

std::vector<Luck> luck_in_plain(const Record& record, int layouts) {
  std::vector<Luck> all;
  Replay replay = record.start;
  const GameState& state = replay.state();
  if (state.first_round && state.between_rounds() && state.cards() == state.rules.cards())
    all.push_back(luck_of(state, known_in_hands(state), 0, layouts));
  CardSet known = known_in_hands(state);
  std::size_t moves = 0;
  for (const Entry& entry : record.entries) {
    moves += entry.is_move() ? 1 : 0;
    replay.apply(entry);
    const bool draws_on = &entry != &record.entries.back() && !(&entry + 1)->is_move();
    if (draws_on || !state.between_rounds()) continue;
    if (const CardSet news = known_in_hands(state) - known - state.shown; !news.empty())
      all.push_back(luck_of(state, news, moves, layouts));
    known = known_in_hands(state);
  }
  return all;
}

}  // namespace

std::vector<Luck> luck_in(const Record& record) {
  if (record.versions.empty()) return luck_in_plain(record, kLuckLayouts);
  const int count = static_cast<int>(std::min<std::size_t>(record.versions.size(), 16));
  const std::optional<Seat> recorder = record.start.recorder();
  std::vector<Luck> all;
  for (int index = 0; index < count; ++index) {
    const Record& version = record.versions[index];
    for (const Luck& luck :
         luck_in_plain(recorder ? seen_from(version, *recorder) : version, kLuckLayouts / count)) {
      const auto alike = [&luck](const Luck& other) { return other.after_move == luck.after_move; };
      const auto found = std::find_if(all.begin(), all.end(), alike);
      Luck& mean = found != all.end() ? *found : all.emplace_back(Luck{luck.after_move, luck.cards});
      for (Seat seat = 0; seat < kMostPlayers; ++seat) {
        mean.cards.at(seat) = mean.cards.at(seat) & luck.cards.at(seat);
        mean.gains.at(seat) += luck.gains.at(seat) / count;
      }
    }
  }
  return all;
}

Scores mean_scores(const GameState& state, CardSet unknown, int layouts) {
  std::vector<Card> places;
  for (const Card card : unknown) places.push_back(card);
  if (places.size() < 2) layouts = 1;
  std::vector<Card> cards = places;
  Random random(1);
  Scores mean{};
  for (int made = 0; made < layouts; ++made) {
    random.shuffle(cards);
    GameState layout = state;
    layout.rearrange(places, cards);
    const Scores scores = learnt::expected_scores(layout, layout.stock.cards());
    for (Seat seat = 0; seat < kMostPlayers; ++seat) mean.at(seat) += scores.at(seat) / layouts;
  }
  return mean;
}

}  // namespace faceup::core::durak
