#include "durak/player/sampler.hpp"

#include <gtest/gtest.h>

#include "coach/games.hpp"
#include "durak/notation/view_text.hpp"
#include "durak/rules/card_sets.hpp"
#include "play/random_games.hpp"

namespace faceup::core::durak {
namespace {

double chance_of(const BySeat<std::vector<CardChance>>& chances, Seat seat, const char* card) {
  for (const CardChance& each : chances.at(seat)) {
    if (card_text(each.card) == card) return each.chance;
  }
  return -1;
}

BySeat<std::vector<CardChance>> chances_in(const View& view) {
  return Sampler(view, Sampler::Belief::kLearnt).chances();
}

// The plain way: shuffle, and keep the layouts that the rules could have dealt.
BySeat<std::array<double, kCardCount>> counted_chances(const View& view, Seat leader) {
  constexpr int kLayouts = 20'000;
  std::vector<Card> cards;
  for (const Card card : view.unseen()) cards.push_back(card);
  BySeat<std::array<double, kCardCount>> chances{};
  Random random(1);
  for (int kept = 0; kept < kLayouts;) {
    random.shuffle(cards);
    const GameState layout(view, cards);
    const CardSet trumps = trumps_of(view.trump), dealt = trumps & (layout.cards() - layout.stock.cards());
    if (!layout.stock.empty() && !trumps.contains(layout.stock.last())) continue;
    if (view.leader && !dealt.empty() && layout.holder_of(dealt.lowest()) != leader) continue;
    ++kept;
    for (Seat seat = 1; seat < view.seats(); ++seat) {
      for (const Card card : layout.hands.at(seat)) chances.at(seat).at(card.index()) += 1.0 / kLayouts;
    }
  }
  return chances;
}

TEST(Sampler, HasTheChancesOfAnOpeningThatCountingGives) {
  for (const auto& [text, leader] : std::vector<std::pair<std::string, Seat>>{
           {"H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H", 0},
           {"H: 6S 7S AD 9C TC 8H / 6? / stock 24?", 0},
           {"H: 5? / 6S 7S AD 9C TC QH / 6D / stock 23? 9H", 1},
           {"H: 5? / 6S 7S AD 9C TC QC / 6D / stock 23? 9H", 1},
           {"H: a: 5? / b: 6S 7S AD 9C TC JH / c: 6? / d: 6? / 6D / stock 12?", 3},
           {"H: a: 5? / b: 6S 7S AD 9C TC JH / c: 6? / d: 6? / e: 6? / f: 5? AH / 6D", 5}}) {
    for (const char* rule : {" # --lead any", " # --lead lowest-trump"}) {
      const View view = read_view(text + rule, {});
      const Sampler sampler(view, Sampler::Belief::kLearnt);
      const auto counted = counted_chances(view, leader);
      BySeat<std::array<double, kCardCount>> sampled{};
      Random random(2);
      constexpr int kLayouts = 10'000;
      for (int made = 0; made < kLayouts; ++made) {
        const GameState layout = sampler.sample(random);
        for (Seat seat = 1; seat < view.seats(); ++seat) {
          for (const Card card : layout.hands.at(seat)) sampled.at(seat).at(card.index()) += 1.0 / kLayouts;
        }
      }
      const auto chances = sampler.chances();
      for (Seat seat = 1; seat < view.seats(); ++seat) {
        for (const auto& [card, chance] : chances.at(seat)) {
          const double truth = counted.at(seat).at(card.index()), margin = truth == 0 ? 1e-6 : 0.022;
          EXPECT_NEAR(chance, truth, margin) << text << rule << ' ' << card_text(card);
          EXPECT_NEAR(sampled.at(seat).at(card.index()), truth, margin)
              << text << rule << ' ' << card_text(card);
        }
      }
    }
  }
}

TEST(Sampler, HasEvenChancesInAnOpeningWhereAnybodyMayLead) {
  const auto chances = chances_in(read_view("H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H", {}));
  for (const CardChance& each : chances[1]) EXPECT_NEAR(each.chance, 6.0 / 29, 1e-9);
}

TEST(Sampler, RemembersTheFirstLeadInLaterRounds) {
  const auto after = [](const char* record) {
    return chances_in(view_to_move(read_record(std::string("# --lead lowest-trump\n") + record, {})));
  };
  // He has drawn nothing, whatever the recorder has.
  const auto took = after("H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H\nlead 6S\ntake\ndone\ndraw 7H");
  EXPECT_LT(chance_of(took, 1, "8H"), 1e-6);
  EXPECT_GT(chance_of(took, 1, "KH"), 0.05);
  const auto drew =
      after("H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H\nlead 6S\ncover 8S\ndone\ndraw 7H\nlead 6D");
  EXPECT_GT(chance_of(drew, 1, "8H"), 0.001);
  // Only one trump is below the seven.
  const auto led = after("H: 6? / 6S 7S AD 9C TC 7H / stock 23? 9H\nlead 6D\ncover AD\ndone\ndraw KS");
  EXPECT_NEAR(chance_of(led, 1, "6H"), 1, 1e-6);
}

TEST(Sampler, MakesLayoutsThatFitAndChancesThatAddUp) {
  Random random(3);
  for (int i = 0; i < 400; ++i) {
    const Game game = random_game(random_game_rules(random, 2 + i % 5), random);
    const View view = game.view();
    const Sampler sampler(view, Sampler::Belief::kLearnt);
    View again = sampler.sample(random).view(0);
    again.dealt_trumps = view.dealt_trumps;
    ASSERT_EQ(again, view) << i;
    const auto chances = sampler.chances();
    for (Seat seat = 1; seat < view.seats(); ++seat) {
      const CardSet hand = game.now().hands.at((game.now().mover + seat) % view.seats());
      double total = 0;
      for (const auto& [card, chance] : chances.at(seat)) {
        total += chance;
        ASSERT_GT(hand.contains(card) ? chance : 1 - chance, 1e-7) << i << ": the truth is ruled out";
      }
      ASSERT_NEAR(total, view.seen.at(seat).hidden(), 0.02) << i;
    }
  }
}

}  // namespace
}  // namespace faceup::core::durak
