#include "durak/learning/endless_game.hpp"

#include "durak/player/habits.hpp"
#include "durak/player/player.hpp"
#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {

void EndlessGame::deal(const Opponent& opponent, Budget& budget) {
  const GameRules rules = game_.start().rules;
  // With tiny hands a game can end before he is asked.
  do {
    game_ = Game(rules, seeds_.next());
    learner_ = static_cast<Seat>(seeds_.below(rules.players));
    level_seed_ = seeds_.next();
  } while (let_others_play(opponent, budget));
}

std::optional<Scores> EndlessGame::play(const Move& move, const Opponent& opponent, Budget& budget) {
  game_.play(move);
  const std::optional<Scores> scores = let_others_play(opponent, budget);
  if (scores) deal(opponent, budget);
  return scores;
}

std::optional<Scores> EndlessGame::let_others_play(const Opponent& opponent, Budget& budget) {
  const bool has_all_seats = opponent.kind == Opponent::Kind::kSelf;
  for (const GameState& now = game_.now();;) {
    if (const std::optional<Scores> scores = game_.scores()) return scores;
    if (!has_all_seats && now.out[learner_]) return now.scores_if_stopped();
    now.list_moves(legal_);
    if (has_all_seats || now.mover == learner_) return std::nullopt;
    if (opponent.kind == Opponent::Kind::kCheapest) {
      game_.play(cheapest_of(legal_, trumps_of(now.trump), now.stock.empty()));
    } else {
      game_.play(choose_move(game_.view(), opponent.method, level_seed_, budget));
    }
  }
}

}  // namespace faceup::core::durak
