#include <faceup/faceup.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <faceup/faceup.hpp>

#include "c_call.hpp"

namespace faceup::durak {
namespace {

std::string taken(char* text) {
  std::string copy = text == nullptr ? "" : text;
  faceup_free(text);
  return copy;
}

TEST(Hosting, IsTheSameInCAndCpp) {
  using faceup::testing::call;
  faceup_game* dealt = nullptr;
  ASSERT_EQ(call(faceup_game_shuffled, R"({"players": 3})", &dealt).status, FACEUP_OK);
  Game game = Game::restore(taken(faceup_game_save(dealt)));
  EXPECT_NE(game.save(), Game::shuffled({{"players", 3}}).save());
  while (!game.scores()) {
    const int seat = game.to_move(), other = (seat + 1) % 3;
    const Move move = cheapest(game.view());
    EXPECT_THROW(game.play(move, other), InputError);
    EXPECT_TRUE(call(faceup_game_play_as, dealt, other, number_of(move)).has("not_your_turn"));
    game.play(to_string(move), seat);
    ASSERT_EQ(faceup_game_play_as(dealt, seat, number_of(move), nullptr), FACEUP_OK);
    ASSERT_EQ(taken(faceup_game_state(dealt, other)), game.state(other));
    const View view = View::restore(game.view(other).save());
    ASSERT_EQ(view, game.view(other));
    ASSERT_EQ(view.history().size(), game.history().size());
  }
  EXPECT_EQ(faceup_game_state(dealt, 3), nullptr);
  EXPECT_EQ(faceup_game_save(nullptr), nullptr);
  faceup_game_free(dealt);

  faceup_game* restored = nullptr;
  ASSERT_EQ(call(faceup_game_restore, game.save().c_str(), &restored).status, FACEUP_OK);
  EXPECT_EQ(faceup_game_score_of(restored, 2), game.scores().value().at(2));
  faceup_game_free(restored);
  EXPECT_EQ(call(faceup_game_restore, nullptr, &restored).status, FACEUP_BAD_INPUT);
  EXPECT_EQ(call(faceup_game_shuffled, R"({"seed": 1})", &restored).status, FACEUP_BAD_INPUT);
}

TEST(Hosting, RefusesEveryCutOfAStoredView) {
  Game game(3, {{"players", 4}});
  for (int move = 0; move < 15; ++move) game.play(cheapest(game.view()));
  const std::string saved = game.view().save();
  for (std::size_t size = 0; size + 1 < saved.size(); ++size)
    EXPECT_THROW(View::restore(saved.substr(0, size)), InputError) << size;
}

TEST(Batch, StepsWholeGamesAlsoAfterAStop) {
  constexpr std::size_t kCount = 5;
  Batch batch({{"count", kCount}, {"players", 3}, {"opponent", 5}, {"pack", 24}});
  const Watcher stop = [](std::uint64_t, std::uint64_t, std::uint64_t) { return true; };
  std::vector<float> observations(kCount * kObservationSize), alone(kObservationSize), rewards(kCount);
  std::vector<std::uint8_t> masks(kCount * kMoveNumbers), done(kCount);
  EXPECT_THROW(batch.observe(observations.data(), masks.data()), InputError);
  batch.reset(stop);
  for (std::ptrdiff_t ended = 0; ended < 3; ended += std::count(done.begin(), done.end(), 1)) {
    batch.observe(observations.data(), masks.data());
    const View last = batch.game(kCount - 1).view();
    observe(last, alone.data());
    ASSERT_TRUE(std::equal(alone.rbegin(), alone.rend(), observations.rbegin()));
    std::vector<std::int64_t> actions(kCount);
    for (std::size_t index = 0; index < kCount; ++index)
      actions[index] = number_of(cheapest(batch.game(static_cast<int>(index)).view()));
    ASSERT_EQ(masks.at((kCount - 1) * kMoveNumbers + actions.back()), 1);
    batch.step(actions, rewards.data(), done.data(), stop);
  }
  EXPECT_THROW(static_cast<void>(batch.game(kCount)), InputError);
}

}  // namespace
}  // namespace faceup::durak
