#include "durak/coach/plain_line.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "durak/notation/print.hpp"
#include "durak/rules/card_sets.hpp"
#include "durak/rules/seats.hpp"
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
std::optional<Card> unanswerable(const Position& position, const Rules& rules) {
  for (const Move& move : legal_moves(position, rules)) {
    if (move.verb == Verb::kTransfer) return std::nullopt;
  }
  for (const Card card : position.table.open()) {
    if ((covers_of(card, trumps_of(position.trump)) & position.defender).empty()) return card;
  }
  return std::nullopt;
}

// `games` are those before each move of a won line, and after the last. It is plain once the loser is forced
// to take, and never covers a card again.
std::optional<Ending> helpless_from(const std::vector<SeatedPosition>& games, std::span<const Move> line,
                                    Winner winner) {
  std::optional<Ending> ending;
  for (std::size_t index = line.size(); index-- > 0;) {
    const SeatedPosition& game = games[index];
    if (as_winner(game.mover()) == winner) continue;
    if (line[index].verb != Verb::kTake) break;
    const std::optional<Card> card = unanswerable(game.position(), game.rules());
    if (!card) break;
    ending = {index, msg::line_nothing_covers(shown(*card))};
  }
  return ending;
}

Ending ending_of(const std::vector<SeatedPosition>& games, std::span<const Move> line) {
  const SeatedPosition& last = games.back();
  const std::optional<Winner> winner = last.result();
  if (!winner) {
    const auto same = [&last](const SeatedPosition& game) { return game.position() == last.position(); };
    const bool repeats = std::any_of(games.begin(), games.end() - 1, same);
    return {line.size(), repeats ? msg::line_repeats() : msg::line_unknown()};
  }
  // The `done` that ends a game goes without saying.
  const std::size_t told = line.empty() ? 0 : line.size() - 1;
  if (*winner == Winner::kDraw) return {told, msg::line_both_out()};
  if (last.position().cards().empty()) return {told, msg::line_both_out_attacker()};
  if (std::optional<Ending> ending = helpless_from(games, line, *winner)) return *ending;
  const bool attacks = games[told].renamed(*winner) == Winner::kAttacker;
  return {told, attacks ? msg::line_attacker_out() : msg::line_defender_out()};
}

// A comma parts moves, and a semicolon rounds.
Argument moves_told(const std::vector<SeatedPosition>& games, std::span<const Move> moves) {
  std::vector<Argument> rounds, round;
  for (const Move& move : moves) {
    round.push_back(shown(move, games[static_cast<std::size_t>(&move - moves.data())].position().taking));
    if (move.verb == Verb::kDone || &move == &moves.back()) {
      rounds.push_back(joined(std::exchange(round, {}), ", "));
    }
  }
  return joined(std::move(rounds), "; ");
}

}  // namespace

Message plain_line(const Position& position, const Rules& rules, std::span<const Move> line) {
  std::vector<SeatedPosition> games{{position, rules}};
  for (const Move& move : line) games.push_back(games.back().after(move));
  const Ending ending = ending_of(games, line);
  if (ending.moves == 0) return ending.remark;
  if (ending.moves <= kMostMovesTold)
    return msg::line_told(moves_told(games, line.first(ending.moves)), ending.remark);
  const std::size_t told = kMostMovesTold * 3 / 4;
  return msg::line_abridged(moves_told(games, line.first(told)), ending.moves - told, ending.remark);
}

}  // namespace faceup::core::durak
