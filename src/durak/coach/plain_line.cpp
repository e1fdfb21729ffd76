#include "durak/coach/plain_line.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "durak/notation/print.hpp"
#include "durak/rules/card_sets.hpp"
#include "messages/reasons.hpp"

namespace faceup::core::durak {
namespace {

// Nobody follows more in his head.
constexpr std::size_t kMostMovesTold = 16;

// How many moves to tell, and what to say after them.
struct Ending {
  std::size_t moves;
  Message remark;
};

// An open card that the defender can neither cover nor pass on.
std::optional<Card> unanswerable(const GameState& state) {
  for (const Move& move : state.legal_moves()) {
    if (move.verb == Verb::kTransfer) return std::nullopt;
  }
  for (const Card card : state.table.open()) {
    if ((covers_of(card, trumps_of(state.trump)) & state.hands.at(state.defender)).empty()) return card;
  }
  return std::nullopt;
}

// `games` are those before each move of a won line, and after the last. It is plain once the loser is forced
// to take, and never covers a card again.
std::optional<Ending> helpless_from(const std::vector<GameState>& games, std::span<const Move> line,
                                    const Scores& scores) {
  std::optional<Ending> ending;
  for (std::size_t index = line.size(); index-- > 0;) {
    if (scores.at(games[index].mover) == 1) continue;
    const std::optional<Card> card =
        line[index].verb == Verb::kTake ? unanswerable(games[index]) : std::nullopt;
    if (!card) break;
    ending = {index, msg::line_nothing_covers(shown(*card))};
  }
  return ending;
}

Ending ending_of(const std::vector<GameState>& games, std::span<const Move> line) {
  const GameState& last = games.back();
  const std::optional<Scores> scores = last.scores();
  if (!scores) {
    const auto same = [&last](const GameState& game) { return game.position() == last.position(); };
    const bool repeats = std::any_of(games.begin(), games.end() - 1, same);
    return {line.size(), repeats ? msg::line_repeats() : msg::line_unknown()};
  }
  // The `done` that ends a game goes without saying.
  const std::size_t told = line.empty() ? 0 : line.size() - 1;
  const double attackers = scores->at(games[told].attacker);
  if (last.cards().empty())
    return {told, attackers == 0.5 ? msg::line_both_out() : msg::line_both_out_attacker()};
  if (std::optional<Ending> ending = helpless_from(games, line, *scores)) return *ending;
  return {told, attackers == 1 ? msg::line_attacker_out() : msg::line_defender_out()};
}

// A comma parts moves, and a semicolon rounds.
Argument moves_told(const std::vector<GameState>& games, std::span<const Move> moves) {
  std::vector<Argument> rounds, round;
  for (const Move& move : moves) {
    const auto index = static_cast<std::size_t>(&move - moves.data());
    round.push_back(shown(move, games[index].taking));
    if (games[index + 1].between_rounds() || &move == &moves.back()) {
      rounds.push_back(joined(std::exchange(round, {}), ", "));
    }
  }
  return joined(std::move(rounds), "; ");
}

}  // namespace

Argument rounds_told(GameState start, std::span<const Turn> line) {
  std::vector<GameState> games{start};
  std::vector<Move> moves;
  for (const Turn& turn : line) {
    start.play(turn);
    if (turn.move.verb == Verb::kDone && !start.between_rounds() && !moves.empty()) continue;
    games.push_back(start);
    moves.push_back(turn.move);
    if (start.between_rounds() && 2 * moves.size() >= kMostMovesTold) break;
  }
  return moves_told(games, moves);
}

Message plain_line(const GameState& start, std::span<const Move> line) {
  std::vector<GameState> games{start};
  for (const Move& move : line) games.push_back(games.back().with(move));
  const Ending ending = ending_of(games, line);
  if (ending.moves == 0) return ending.remark;
  if (ending.moves <= kMostMovesTold)
    return msg::line_told(moves_told(games, line.first(ending.moves)), ending.remark);
  const std::size_t told = kMostMovesTold * 3 / 4;
  return msg::line_abridged(moves_told(games, line.first(told)), ending.moves - told, ending.remark);
}

}  // namespace faceup::core::durak
