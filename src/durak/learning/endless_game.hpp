#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cards/random.hpp"
#include "durak/game/game.hpp"
#include "durak/player/method.hpp"
#include "durak/search/budget.hpp"

namespace faceup::core::durak {

// Who fills the seats beside a learner's.
struct Opponent {
  enum class Kind : std::uint8_t { kSelf, kCheapest, kLevel };

  Kind kind = Kind::kCheapest;
  Method method{};  // of a level
};

// One of a batch's games, which always waits for a move of the learner's. When it ends, another is dealt.
// So its deals depend on its seed alone, and not on the other games.
class EndlessGame {
 public:
  // It has no game until `deal`.
  EndlessGame(const GameRules& rules, std::uint64_t seed) : seeds_(seed), game_(GameState(Scene{rules})) {}

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const std::vector<Move>& legal_moves() const { return legal_; }

  // The learner gets a seat by chance.
  void deal(const Opponent& opponent, Budget& budget);
  // For a legal move. Returns the result, if the game then ends for the learner. Where he goes out before the
  // end, only his own score counts. After the budget's stop a level no longer thinks.
  std::optional<Scores> play(const Move& move, const Opponent& opponent, Budget& budget);

 private:
  std::optional<Scores> let_others_play(const Opponent& opponent, Budget& budget);

  Random seeds_;
  Game game_;
  Seat learner_ = 0;
  std::uint64_t level_seed_ = 0;
  std::vector<Move> legal_;  // kept, so that a move allocates nothing
};

}  // namespace faceup::core::durak
