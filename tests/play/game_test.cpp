#include <gtest/gtest.h>

#include <bit>

#include "api/match/protocol.hpp"
#include "durak/game/witness.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/record.hpp"
#include "durak/player/sampler.hpp"
#include "durak/rules/card_sets.hpp"
#include "play/random_games.hpp"

namespace faceup::core::durak {
namespace {

// Follows a game as a person at the table would, and checks each position against that.
class Onlooker {
 public:
  explicit Onlooker(const Game& game) : game_(game), seen_{game.start().stock.last()} {}

  void note(const Move& move) {
    const Position& position = game_.layout().position();
    seen_ |= move.cards;
    if (move.verb == Verb::kDone && !position.taking) discards_ |= position.table.cards();
  }

  void check_cards() const {
    const Position& position = game_.layout().position();
    const GameRules& rules = game_.layout().rules();
    ASSERT_EQ(position.cards() | discards_, rules.cards());
    ASSERT_EQ(position.attacker.size() + position.defender.size() + position.table.cards().size() +
                  position.stock.size() + discards_.size(),
              rules.pack);
    const int limit = discards_.empty() ? rules.first_limit.value_or(rules.limit) : rules.limit;
    ASSERT_LE(position.table.attack_count(), limit);
    ASSERT_LE(position.table.open().size(), position.defender.size());
    if (position.table.empty() && !position.stock.empty()) {
      ASSERT_GE(std::min(position.attacker.size(), position.defender.size()), rules.hand);
    }
  }

  void check_view(Seat seat) const {
    const View view = game_.view(seat), others = game_.view(1 - seat);
    ASSERT_EQ(view.other_known, others.hand & seen_);
    ASSERT_EQ(view.exposed, others.other_known);
    ASSERT_EQ(view.other_size, others.hand.size());
    ASSERT_EQ(view.gone, discards_);
    ASSERT_EQ(view.stock_known(), view.stock_size > 0 ? CardSet{game_.start().stock.last()} : CardSet{});
    ASSERT_EQ(view.unseen().size(), view.hidden_in_hand() + view.hidden_in_stock());
    if (view.stock_size <= 1) {
      ASSERT_TRUE(view.knows_all());
      ASSERT_EQ(view.some_position(), game_.layout().position());
    }
  }

 private:
  const Game& game_;
  CardSet seen_, discards_;
};

TEST(Game, KeepsEachCardInOnePlaceAndEnds) {
  Random random(1);
  for (int i = 0; i < 400; ++i) {
    Game game(random_game_rules(random), random.next());
    Onlooker onlooker(game);
    while (!game.score()) {
      ASSERT_EQ(legal_moves(game.view()), game.legal_moves());
      const Move move = random_move(game, random);
      onlooker.note(move);
      game.play(move);
      onlooker.check_cards();
      for (const Seat seat : {0, 1}) onlooker.check_view(seat);
      ASSERT_FALSE(HasFatalFailure()) << "game " << i << ": " << to_text(game.layout().position());
    }
    ASSERT_LT(game.history().size(), Game::kMostMoves);
    EXPECT_TRUE(game.legal_moves().empty());
    EXPECT_EQ(game.view(0).stock_size, 0);
    const bool first_out = game.view(0).hand.empty(), second_out = game.view(1).hand.empty();
    ASSERT_TRUE(first_out || second_out);
    if (first_out != second_out) {
      EXPECT_EQ(game.score(), first_out ? 1 : 0);
    } else if (game.layout().rules().both_out == BothOut::kDraw) {
      EXPECT_EQ(game.score(), 0.5);
    } else {
      EXPECT_EQ(game.score(), game.history().back().seat == 0 ? 1 : 0);
    }
  }
}

// The same moves from another deal, in which the cards that the mover has not seen lie elsewhere.
Game twin_of(const Game& game, Random& random) {
  const Position& now = game.layout().position();
  CardSet unseen = now.cards() - now.hand(now.to_move()) - CardSet{game.start().stock.last()};
  for (const Turn& turn : game.history()) unseen = unseen - turn.move.cards;
  std::vector<Card> cards;
  for (const Card card : unseen) cards.push_back(card);
  random.shuffle(cards);
  Layout deal(game.start(), game.layout().rules());
  for (const Card card : cards) deal.exchange(cards.front(), card);
  Game twin(deal.rules(), deal.position(), game.first());
  for (const Turn& turn : game.history()) twin.play(turn.move);
  return twin;
}

TEST(Game, ItsViewRecordAndRequestHideWhatTheMoverHasNotSeen) {
  const auto request = [](const Game& game) { return api::request_json(api::request_of(game)); };
  const auto recorded = [](const Game& game) {
    return read_record(record_text(record_of(game)), {}).last().view_to_move();
  };
  Random random(5);
  int moved = 0;
  for (int i = 0; i < 300; ++i) {
    const Game game = random_game(random_game_rules(random), random), twin = twin_of(game, random);
    moved += int{twin.layout().position() != game.layout().position()};
    EXPECT_TRUE(twin.view() == game.view()) << i;
    EXPECT_TRUE(recorded(twin) == recorded(game)) << i;
    EXPECT_EQ(request(twin).text(), request(game).text()) << i;
  }
  EXPECT_GT(moved, 100);
}

TEST(Game, TheLowestTrumpLeadsOrElseSeatZero) {
  int without_trumps = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Game game({}, seed);
    const CardSet trumps = CardSet::of_suit(game.start().stock.last().suit());
    const CardSet held = (game.view(0).hand | game.view(1).hand) & trumps;
    without_trumps += int{held.empty()};
    ASSERT_EQ(game.to_move(), !held.empty() && game.view(1).hand.contains(held.lowest()) ? 1 : 0) << seed;
  }
  EXPECT_GT(without_trumps, 0);
}

TEST(Game, ASeedKeepsItsDeal) {
  EXPECT_EQ(to_text(Game({}, 1).start()),
            "C: 6S 6C 7C 9D QC KC / 7H 8S 8D 9H TH JS / stock QH JD KS 8H AS KD 6D AC 7D 8C QS TD 6H QD AD "
            "TC KH TS 7S JH 9S AH 9C JC");
}

TEST(Witness, KnowsAsMuchAsThePlayerFromHisDrawsAlone) {
  Random random(2);
  for (int i = 0; i < 100; ++i) {
    Game game(random_game_rules(random), random.next());
    const Role player = game.first_role_of(i % 2);
    Witness witness(game.layout().rules(), game.start().stock.last());
    while (!game.score()) {
      for (const Card card : game.view(i % 2).hand) ASSERT_TRUE(witness.place(card, player));
      ASSERT_EQ(witness.view(player), game.view(i % 2)) << i;
      for (const Card card : game.view(i % 2).hand) ASSERT_FALSE(witness.place(card, other(player)));
      const Move move = random_move(game, random);
      for (const Card card : move.cards) ASSERT_TRUE(witness.place(card, game.layout().to_move()));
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
    const Position position = sampler.sample(random);
    ASSERT_EQ(Layout(view, position, view.unseen() - position.cards()).view(view.role), view) << i;
    double held = 0;
    for (const CardChance& card : sampler.chances()) held += card.chance;
    ASSERT_NEAR(held, view.hidden_in_hand(), 1e-9) << i;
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
      const std::vector<bool> held = odds.sample(random);
      for (std::size_t i = 0; i < held.size(); ++i) sampled[i] += held[i] ? 1.0 / kSamples : 0;
    }
    for (std::size_t i = 0; i < weights.size(); ++i) {
      EXPECT_NEAR(odds.chances()[i], listed[i] / total, 1e-12);
      EXPECT_NEAR(sampled[i], listed[i] / total, 0.02);
    }
  }
}

}  // namespace
}  // namespace faceup::core::durak
