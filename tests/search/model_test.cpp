#include <gtest/gtest.h>

#include <cstring>

#include "cards/random.hpp"
#include "durak/search/estimate.hpp"
#include "durak/search/solver.hpp"
#include "fit/deals.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak::search {
namespace {

using faceup::testing::RandomDurak;

// A digest of what a network says of many nodes, small and large.
template <class Net>
std::uint64_t digest(const model::Weights<Net>& weights, bool with_stock) {
  RandomDurak random(1);
  std::uint64_t sum = 0;
  int faults = 0;
  for (int i = 0; i < 10000; ++i) {
    const Rules rules = random.rules_with_hand();
    const int cards = 3 + random.below(kCardCount - 2);
    const Position position =
        with_stock ? random.position_with_stock(rules, cards) : random.position(rules, cards);
    const Setting setting = make_setting(position, rules);
    const Node node = make_node(position, rules, i % 2 == 0 ? Role::kAttacker : Role::kDefender);
    int features = 0;
    Net::for_each_feature(node, setting, [&](int feature) {
      faults += feature < 0 || feature >= Net::kFeatures || ++features > model::kMostFeatures ? 1 : 0;
    });
    const model::Prediction fast = predict(weights, node, setting);
    const Numbers numbers = numbers_of(fast);
    EXPECT_TRUE(numbers.win >= 1 && numbers.win <= kHuge && numbers.loss >= 1 && numbers.loss <= kHuge);
    for (const float value : {fast.odds, fast.win_work, fast.loss_work, numbers.win, numbers.loss}) {
      std::uint32_t bits = 0;
      std::memcpy(&bits, &value, sizeof bits);
      sum = Random(sum ^ bits).next();
    }
  }
  EXPECT_EQ(faults, 0);
  return sum;
}

// The stored values come from x86-64. They change with the weights, and with nothing else.
TEST(Model, GivesTheSameNumbersOnEveryProcessor) {
  EXPECT_EQ(digest(model::shipped<model::Small>(), false), 17759003509202559527U);
  EXPECT_EQ(digest(model::shipped<model::Large>(), false), 17154544476505050991U);
  EXPECT_EQ(digest(model::shipped<model::Large>(), true), 13663291661415749962U);
}

// A take of thirteen ranks, with the rest of the pack to be thrown after it.
TEST(Model, HasRoomForTheFeaturesOfTheFullestNode) {
  Setting setting{kContestRules, kLastSuit};
  setting.stock[1] = lowest(kLastSuit);
  const Cards rest = kPack ^ kFirstSuit ^ setting.stock[1];
  const Node node{
      .attacker = rest, .defender = kFirstSuit, .table = rest, .phase = Phase::kTaken, .room = 1, .stock = 1};
  int features = 0;
  model::Large::for_each_feature(node, setting, [&features](int /*feature*/) { ++features; });
  EXPECT_LE(features, model::kMostFeatures);
  EXPECT_GE(estimate(node, setting, true).win, 1);
}

// The share of the deals that are quickly solved in which the network names the winner.
template <class Net>
double share_foretold(const model::Weights<Net>& weights, fit::Deal (*deal)(Random&)) {
  constexpr int kDeals = 400;
  Random random(1'000'000);  // scripts/fit takes its seeds from 0 up
  Solver solver(std::size_t{16} << 20);
  int right = 0;
  for (int solved = 0; solved < kDeals;) {
    const auto [rules, position] = deal(random);
    Budget budget(500);
    const std::optional<bool> wins = solver.wins(position, rules, Role::kAttacker, budget);
    if (!wins) continue;
    const float odds =
        predict(weights, make_node(position, rules, Role::kAttacker), make_setting(position, rules)).odds;
    right += (odds > 0) == *wins ? 1 : 0;
    ++solved;
  }
  return static_cast<double>(right) / kDeals;
}

// Weights that no longer match the features would cost no answer, only a great deal of time.
TEST(Model, ForetellsMostResults) {
  EXPECT_GT(share_foretold(model::shipped<model::Small>(), fit::open_deal), 0.85);
  EXPECT_GT(share_foretold(model::shipped<model::Large>(), fit::open_deal), 0.85);
  EXPECT_GT(share_foretold(model::shipped<model::Large>(), fit::deal_with_stock), 0.85);
}

}  // namespace
}  // namespace faceup::core::durak::search
