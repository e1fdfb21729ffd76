#include "durak/player/rollout.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "play/random_games.hpp"

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t bytes) {
  ++allocations;
  void* const memory = std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { operator delete(memory); }

namespace faceup::core::durak {
namespace {

TEST(Rollout, AllocatesNothingOnceItHasBegun) {
  Random random(1);
  const Effort effort{.rounds = 3};
  for (int i = 0; i < 100; ++i) {
    const Game game = random_game(random_game_rules(random, 2 + i % 5), random);
    const GameState layout = game.now().from_seat(game.now().mover);
    const Move move = layout.legal_moves().front();
    Rollout rollout(effort, 0);
    const double first = rollout.result(layout, {&move, 1}, Random(i));
    const std::size_t before = allocations;
    ASSERT_GT(before, 0U);
    ASSERT_EQ(rollout.result(layout, {&move, 1}, Random(i)), first);
    ASSERT_EQ(allocations, before) << i;
  }
}

}  // namespace
}  // namespace faceup::core::durak
