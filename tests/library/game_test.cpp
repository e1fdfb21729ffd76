#include <faceup/faceup.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <faceup/faceup.hpp>
#include <numeric>

#include "c_call.hpp"

namespace faceup::durak {
namespace {

constexpr const char* kDefence = "H: 5? KD / 7S AD 9C TC QH AH / 8S / stock 3? 9H";

TEST(Numbers, AreFixedAndNameEachMoveOnce) {
  const std::vector<std::pair<int, std::string>> fixed{
      {0, "done"},          {1, "take"},           {2, "throw 2S"},      {53, "throw AH"},
      {54, "lead 2S"},      {116, "lead 6S 6C"},   {249, "transfer 2S"}, {248, "lead AS AC AD AH"},
      {445, "cover 2S-2C"}, {1300, "cover 6S-8S"}, {3146, "cover AH-AD"}};
  for (const auto& [number, text] : fixed) EXPECT_EQ(to_string(numbered_move(number)), text);
  for (int number = 0; number < kMoveNumbers; ++number) {
    char* const text = faceup_move_text(number);
    if (text == nullptr) continue;
    EXPECT_EQ(number_of(numbered_move(number)), number);
    EXPECT_EQ(faceup_move_number(text), number);
    faceup_free(text);
  }
  for (const int unused : {-1, 444, kMoveNumbers}) EXPECT_THROW(numbered_move(unused), InputError);
  EXPECT_EQ(number_of(Card{6, Suit::kClubs}), 17);
  EXPECT_EQ(to_string(numbered_card(51)), "AH");
  EXPECT_THROW(numbered_card(52), InputError);
}

void check_view_of(const Game& game, std::uint64_t seed) {
  const View view = game.view();
  const std::vector<Move> legal = game.legal_moves();
  const std::vector<std::uint8_t> mask = view.legal_mask();
  ASSERT_EQ(std::accumulate(mask.begin(), mask.end(), std::size_t{0}), legal.size());
  for (const Move& move : legal) ASSERT_EQ(mask.at(number_of(move)), 1);
  ASSERT_TRUE(game.view(1 - game.to_move()).legal_moves().empty());
  const Position sample = view.sample(seed, true);
  ASSERT_EQ(sample.legal_moves(), legal);
  if (view.stock_size() <= 1) {
    ASSERT_EQ(sample, game.position());
  }
}

TEST(Game, MasksAndSamplesFitUnderEveryRuleSetAndPack) {
  std::uint64_t dice = 1;
  for (const char* rules : {"classic", "transfer", "contest"}) {
    for (const int pack : {24, 36, 52}) {
      Game game(pack, {{"rules", rules}, {"pack", pack}, {"first_limit", 5}});
      while (!game.score()) {
        dice = dice * 6364136223846793005 + 1;
        ASSERT_NO_FATAL_FAILURE(check_view_of(game, dice));
        const std::vector<Move> legal = game.legal_moves();
        game.play(legal[(dice >> 33) % legal.size()]);
      }
      EXPECT_THROW(game.play("done"), InputError);
      EXPECT_THROW(cheapest(game.view()), InputError);
    }
  }
}

TEST(Game, CopiesAndRefusedMovesChangeNothing) {
  Game game(3);
  const Game before = game;
  EXPECT_THROW(game.play("take"), InputError);
  EXPECT_EQ(game.view(), before.view());
  for (int moves = 0; moves < 20; ++moves) game.play(choose(game.view(), {{"level", 2}}));
  EXPECT_TRUE(before.history().empty());
  EXPECT_EQ(View::after(game.record()), game.view());
  EXPECT_THROW(hint(game.view(1 - game.to_move())), InputError);
  EXPECT_THROW(Game(1, {{"pack", 24}, {"hand", 12}}), InputError);
  EXPECT_THROW(Game(Position("H: 2S / 7S")), InputError);
}

TEST(Hint, IsExactOnlyWhereAllIsKnown) {
  const Hint solved = hint(View("H: 6C 7S / 6S 6H"));
  EXPECT_EQ(to_string(solved.best()), "lead 7S");
  EXPECT_TRUE(solved.exact() && solved.score() == 1 && solved.opponent_chances().empty());
  const Hint guessed = hint(View(kDefence), {{"level", 1}});
  EXPECT_FALSE(guessed.exact());
  EXPECT_EQ(guessed.moves().size(), 3U);
  EXPECT_EQ(guessed.opponent_chances().size(), View(kDefence).unseen().size());
}

TEST(Match, AFunctionPlaysAsTheLevelThatItAsks) {
  const Player asks = Player::function([](const View& view) { return choose(view, {{"level", 2}}); });
  const Options options{{"deals", 4}, {"threads", 3}};
  const MatchResult inside = match(Player::level(2), Player::named("cheapest"), options);
  const MatchResult outside = match(asks, Player::function(cheapest), options);
  EXPECT_EQ(inside.games(), 8U);
  EXPECT_EQ(outside.score(), inside.score());
  EXPECT_EQ(outside.choices(0), inside.choices(0));
}

TEST(Match, EndsAtAnExceptionAnIllegalMoveOrAStop) {
  const Player level = Player::level(1);
  EXPECT_THROW(match(level, Player::function([](const View&) -> Move { throw std::range_error("mine"); })),
               std::range_error);
  EXPECT_THROW(match(level, Player::function([](const View&) { return numbered_move(2); })), InputError);
  const auto stop = [](std::uint64_t, std::uint64_t done, std::uint64_t) { return done > 0; };
  const MatchResult stopped = match(level, level, {{"deals", 1'000'000'000}, {"threads", 2}}, stop);
  EXPECT_TRUE(!stopped.complete() && stopped.games() > 0);
}

int lowest_number(void* calls, const faceup_view* view) {
  ++*static_cast<int*>(calls);
  std::vector<std::uint8_t> mask(FACEUP_MOVE_NUMBERS);
  EXPECT_GT(faceup_view_legal_mask(view, mask.data()), 0);
  return static_cast<int>(std::find(mask.begin(), mask.end(), 1) - mask.begin());
}

TEST(CGame, IsTheSameGame) {
  using faceup::testing::call;
  faceup_game* game = nullptr;
  EXPECT_EQ(call(faceup_game_new, R"({"pack": 25})", &game).status, FACEUP_BAD_INPUT);
  ASSERT_EQ(call(faceup_game_new, R"({"seed": 5, "rules": "transfer"})", &game).status, FACEUP_OK);
  faceup_game* const copy = faceup_game_copy(game);
  Game twin(5, {{"rules", "transfer"}});
  EXPECT_TRUE(call(faceup_game_play, game, 0).has("a round starts with a lead"));
  for (int calls = 0; faceup_game_to_move(game) >= 0;) {
    faceup_view* const view = faceup_game_view(game, faceup_game_to_move(game));
    const int move = lowest_number(&calls, view);
    EXPECT_EQ(call(faceup_view_call, view, "durak.view", nullptr, nullptr, nullptr).json,
              twin.view().call("durak.view"));
    faceup_view_free(view);
    ASSERT_EQ(faceup_game_play(game, move, nullptr), FACEUP_OK);
    twin.play(numbered_move(move));
  }
  char* const record = faceup_game_record(game);
  EXPECT_EQ(record, twin.record());
  EXPECT_EQ(faceup_game_score(game), twin.score());
  EXPECT_EQ(faceup_game_score(copy), -1);
  faceup_free(record);
  faceup_game_free(copy);
  faceup_game_free(game);
}

TEST(Game, SeatsATable) {
  Game game(1, {{"players", 4}, {"throwers", "neighbours"}});
  const std::vector<Other> others = game.view().others();
  ASSERT_EQ(others.size(), 3U);
  EXPECT_TRUE(others[0].defends && others[0].name == "seat" + std::to_string((game.first() + 1) % 4));
  const Hint advice = hint(game.view(), {{"level", 1}});
  EXPECT_EQ(advice.chances().size(), 3U);
  EXPECT_THROW(static_cast<void>(advice.opponent_chances()), InputError);
  EXPECT_THROW(static_cast<void>(game.view().opponent_size()), InputError);
  while (!game.scores()) game.play(cheapest(game.view()));
  const std::vector<double> scores = game.scores().value();
  EXPECT_NEAR(std::accumulate(scores.begin(), scores.end(), 0.0), 3, 1e-9);
  const Review review = Solver().review(game.record(), {{"level", 1}}, {.nodes = 2000});
  EXPECT_EQ(review.names.at(0), "seat" + std::to_string(game.first()));
  EXPECT_EQ(review.scores.at(0), scores.at(game.first()));
  EXPECT_THROW(Game(1, {{"players", 5}, {"pack", 24}}), InputError);
}

TEST(CGame, SeatsATable) {
  faceup_game* game = nullptr;
  ASSERT_EQ(faceup::testing::call(faceup_game_new, R"({"players": 6})", &game).status, FACEUP_OK);
  EXPECT_EQ(faceup_game_score_of(game, 5), -1);
  for (int calls = 0; faceup_game_to_move(game) >= 0;) {
    faceup_view* const view = faceup_game_view(game, faceup_game_to_move(game));
    ASSERT_EQ(faceup_game_play(game, lowest_number(&calls, view), nullptr), FACEUP_OK);
    faceup_view_free(view);
  }
  double total = 0;
  for (int seat = 0; seat < faceup_game_players(game); ++seat) total += faceup_game_score_of(game, seat);
  EXPECT_NEAR(total, 5, 1e-9);
  EXPECT_EQ(faceup_game_score_of(game, 6), -1);
  faceup_game_free(game);
}

TEST(CGame, HasHintsAndMatches) {
  using faceup::testing::call;
  faceup_view* view = nullptr;
  ASSERT_EQ(call(faceup_view_new, R"({"view": "H: 6C 7S / 6S 6H"})", &view).status, FACEUP_OK);
  EXPECT_TRUE(call(faceup_view_call, view, "durak.hint", "", nullptr, nullptr).has(R"("best":"lead 7S")"));
  EXPECT_EQ(call(faceup_view_call, view, "durak.solve", "", nullptr, nullptr).status, FACEUP_BAD_INPUT);
  faceup_view_free(view);
  EXPECT_EQ(call(faceup_view_call, nullptr, "durak.hint", "", nullptr, nullptr).status, FACEUP_BAD_INPUT);

  int calls = 0;
  const char* const options = R"({"b": "cheapest", "deals": 2})";
  EXPECT_TRUE(call(faceup_durak_match, nullptr, options, lowest_number, nullptr, nullptr, &calls)
                  .has(R"("games":4)"));
  EXPECT_GT(calls, 0);
  const faceup_player gives_up = [](void*, const faceup_view*) { return -1; };
  EXPECT_EQ(call(faceup_durak_match, nullptr, options, gives_up, nullptr, nullptr, nullptr).status,
            FACEUP_BAD_INPUT);
}

}  // namespace
}  // namespace faceup::durak
