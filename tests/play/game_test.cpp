#include <gtest/gtest.h>

#include <bit>

#include "api/match/protocol.hpp"
#include "durak/game/state.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/record.hpp"
#include "durak/player/sampler.hpp"
#include "durak/rules/card_sets.hpp"
#include "play/random_games.hpp"

namespace faceup::core::durak {
namespace {

// The same moves from another deal, in which the cards that the mover has not seen lie elsewhere.
Game twin_of(const Game& game, Random& random) {
  const GameState& now = game.now();
  CardSet unseen = now.cards() - now.hands.at(now.mover) - game.start().shown;
  for (const Turn& turn : game.history()) unseen = unseen - turn.move.cards;
  // Another hand may have other trumps, but the lowest one that was dealt must stay the lowest.
  const CardSet dealt = game.start().dealt_trumps.value_or(CardSet{});
  if (now.leader)
    unseen -= dealt.empty() ? trumps_of(now.trump) : lower_in_suit(dealt.lowest()) | CardSet{dealt.lowest()};
  std::vector<Card> cards;
  for (const Card card : unseen) cards.push_back(card);
  random.shuffle(cards);
  GameState deal = game.start();
  for (const Card card : cards) deal.exchange(cards.front(), card);
  deal.begin();
  Game twin(deal);
  for (const Turn& turn : game.history()) twin.play(turn.move);
  return twin;
}

TEST(Game, ItsViewRecordAndRequestHideWhatTheMoverHasNotSeen) {
  const auto request = [](const Game& game) { return api::request_json(api::request_of(game)); };
  const auto recorded = [](const Game& game) {
    const GameState state = read_record(record_text(record_of(game)), {}).last().at_choice();
    return state.view(state.mover);
  };
  Random random(5);
  int moved = 0;
  for (int i = 0; i < 300; ++i) {
    const Game game = random_game(random_game_rules(random, 2 + i % 5), random), twin = twin_of(game, random);
    moved += int{twin.now().position() != game.now().position()};
    EXPECT_TRUE(twin.view() == game.view()) << i;
    EXPECT_TRUE(recorded(twin) == recorded(game)) << i;
    EXPECT_EQ(request(twin).text(), request(game).text()) << i;
  }
  EXPECT_GT(moved, 100);
}

TEST(Game, TheLowestTrumpLeadsOrElseSeatZero) {
  int without_trumps = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Game game(dealing_rules_of({}), seed);
    const CardSet trumps = CardSet::of_suit(game.start().stock.last().suit());
    const CardSet held = (game.now().view(0).hand | game.now().view(1).hand) & trumps;
    without_trumps += int{held.empty()};
    ASSERT_EQ(game.now().mover, !held.empty() && game.now().view(1).hand.contains(held.lowest()) ? 1 : 0)
        << seed;
  }
  EXPECT_GT(without_trumps, 0);
}

TEST(Game, ASeedKeepsItsDeal) {
  EXPECT_EQ(to_text(Game({}, 1).start().position()),
            "C: 6S 6C 7C 9D QC KC / 7H 8S 8D 9H TH JS / stock QH JD KS 8H AS KD 6D AC 7D 8C QS TD 6H QD AD "
            "TC KH TS 7S JH 9S AH 9C JC");
}

TEST(GameState, WithHiddenCardsKnowsAsMuchAsThePlayerFromHisDrawsAlone) {
  Random random(2);
  for (int i = 0; i < 100; ++i) {
    Game game(random_game_rules(random), random.next());
    const Seat player = i % 2;
    GameState witness = unseen_deal(game.now().rules, game.start().stock.last(), game.start().attacker);
    while (!game.scores()) {
      for (const Card card : game.now().view(i % 2).hand) ASSERT_TRUE(witness.place(card, player));
      // He is not told which of his cards were dealt.
      View view = game.now().view(player);
      view.dealt_trumps.reset();
      ASSERT_EQ(witness.view(player), view) << i;
      for (const Card card : game.now().view(i % 2).hand) ASSERT_FALSE(witness.place(card, 1 - player));
      const Move move = random_move(game, random);
      for (const Card card : move.cards) ASSERT_TRUE(witness.place(card, game.now().mover));
      witness.play(move);
      game.play(move);
    }
  }
}

TEST(Sampler, MakesOnlyPositionsThatGiveTheSameView) {
  Random random(3);
  for (int i = 0; i < 300; ++i) {
    View view = random_game(random_game_rules(random), random).view();
    if (i % 3 == 0) view.gone = {};
    const Sampler sampler(view, i % 2 == 0 ? Sampler::Belief::kLearnt : Sampler::Belief::kEven);
    GameState guess = sampler.sample(random);
    guess.shown -= view.unseen();
    ASSERT_EQ(guess.view(0), view) << i;
    double held = 0;
    const auto chances = sampler.chances();
    for (const CardChance& card : chances[1]) held += card.chance;
    ASSERT_NEAR(held, view.hidden_in_hands(), 1e-9) << i;
  }
}

TEST(HandOdds, AgreesWithAListOfAllHands) {
  const std::vector<double> weights{0.1, 3, 1, 0.5, 8, 1, 2};
  Random random(4);
  for (int size = 0; size <= 7; ++size) {
    std::vector<double> listed(weights.size()), sampled(weights.size());
    double total = 0;
    for (unsigned hand = 0; hand < 1U << weights.size(); ++hand) {
      double weight = std::popcount(hand) == size ? 1 : 0;
      for (std::size_t i = 0; i < weights.size(); ++i) weight *= (hand >> i & 1) != 0 ? weights[i] : 1;
      for (std::size_t i = 0; i < weights.size(); ++i) listed[i] += (hand >> i & 1) * weight;
      total += weight;
    }
    const HandOdds odds(weights, size);
    constexpr int kSamples = 10'000;
    for (int sample = 0; sample < kSamples; ++sample) {
      const HandOdds::Held held = odds.sample(random);
      for (std::size_t i = 0; i < weights.size(); ++i) sampled[i] += held[i] ? 1.0 / kSamples : 0;
    }
    for (std::size_t i = 0; i < weights.size(); ++i) {
      EXPECT_NEAR(odds.chances()[i], listed[i] / total, 1e-12);
      EXPECT_NEAR(sampled[i], listed[i] / total, 0.02);
    }
  }
}

}  // namespace
}  // namespace faceup::core::durak
