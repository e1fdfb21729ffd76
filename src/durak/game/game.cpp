#include "durak/game/game.hpp"

#include "durak/game/dealing.hpp"

namespace faceup::core::durak {
namespace {

Game dealt(const GameRules& rules, std::uint64_t seed) {
  const Opening opening = deal_game(rules.cards(), rules, seed);
  return {rules, opening.position, opening.second_hand_leads ? 1 : 0};
}

}  // namespace

Game::Game(const GameRules& rules, std::uint64_t seed) : Game(dealt(rules, seed)) {}

Game::Game(const GameRules& rules, const Position& start, Seat attacker)
    : start_(start), first_(attacker), layout_(start, rules) {}

std::vector<Move> Game::legal_moves() const { return score() ? std::vector<Move>{} : layout_.legal_moves(); }

std::optional<double> Game::score() const {
  if (history_.size() > kMostMoves) return 0.5;
  const std::optional<Winner> winner = layout_.outcome();
  return winner ? std::optional(score_of(first_role_of(0), *winner)) : std::nullopt;
}

void Game::play(const Move& move) {
  history_.push_back({seat_of(layout_.seated().player_of(move.verb)), move});
  layout_.play(move);
}

}  // namespace faceup::core::durak
