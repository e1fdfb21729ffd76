#include <gtest/gtest.h>

#include <functional>

#include "durak/search/last_cards.hpp"
#include "durak/search/quick_prover.hpp"
#include "durak/search/static_rules.hpp"
#include "durak/search/successors.hpp"
#include "search/describe.hpp"
#include "support/plain_solver.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak::search {
namespace {

using faceup::testing::describe;
using faceup::testing::PlainSolver;
using faceup::testing::RandomDurak;

// One position, asked for one prover.
struct Case {
  PlainSolver& plain;
  Position position;
  Rules rules;
  Role prover;
  Setting setting = make_setting(position, rules);
  Node node = make_node(position, rules, prover);

  // A draw is a win for the prover's opponent.
  [[nodiscard]] bool is_win_for(Role role, Winner result) const {
    return (result == as_winner(prover)) == (role == prover);
  }
  [[nodiscard]] bool mover_wins() const { return is_win_for(position.to_move(), plain.solve(position)); }
};

// Every position of random games under random rules. The trump is already the last suit.
void for_each_case(bool with_stock, std::uint64_t seed, const std::function<void(const Case&)>& check) {
  RandomDurak random(seed);
  for (int setting = 0; setting < (with_stock ? 1500 : 1000) && !::testing::Test::HasFailure(); ++setting) {
    const Rules rules = with_stock ? random.rules_with_hand() : random.rules();
    PlainSolver plain(rules);
    const int cards = setting % 10 == 0 ? 8 : 7;
    Position position = with_stock ? random.deal_with_stock(cards) : random.deal(cards);
    if (position.trump) position.trump = Suit::kHearts;
    for (int moves = 0; moves < 30 && !outcome(position, rules) && position.stock.empty() != with_stock;
         ++moves) {
      SCOPED_TRACE(describe(position, rules));
      for (const Role prover : {Role::kAttacker, Role::kDefender}) check({plain, position, rules, prover});
      position = play(position, rules, random.move(position, rules));
    }
  }
}

// The parameter is whether there is a stock.
class Shortcut : public ::testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(Search, Shortcut, ::testing::Bool());

bool awaits_attack(const Node& node) { return node.phase == Phase::kLead || node.phase == Phase::kThrow; }

TEST_P(Shortcut, StaticRulesAgreeWithThePlainSolver) {
  int decided = 0;
  for_each_case(GetParam(), 1, [&](const Case& one) {
    const Verdict verdict = judge(one.node, one.setting);
    if (verdict == Verdict::kOpen) return;
    EXPECT_EQ(verdict == Verdict::kWin, one.mover_wins());
    ++decided;
  });
  EXPECT_GT(decided, 1000);
}

TEST_P(Shortcut, QuickProverFindsOnlyTrueWins) {
  int wins = 0;
  for_each_case(GetParam(), 2, [&](const Case& one) {
    if (!awaits_attack(one.node) || !prove_attack(one.node, one.setting).won) return;
    EXPECT_TRUE(one.mover_wins());
    ++wins;
  });
  EXPECT_GT(wins, 1000);
}

TEST_P(Shortcut, QuickProverRefutesOnlyAttacksThatLose) {
  int refuted = 0;
  for_each_case(GetParam(), 3, [&](const Case& one) {
    if (!awaits_attack(one.node)) return;
    const Cards losing = refute_attacks(one.node, one.setting).refuted;
    const Renaming rename(one.node.stock != 0 ? kPack : one.position.cards().bits());
    for (const Move& move : legal_moves(one.position, one.rules)) {
      if ((rename(move.cards.bits()) & losing) == 0) continue;
      EXPECT_TRUE(one.is_win_for(Role::kDefender, one.plain.solve(play(one.position, one.rules, move))));
      ++refuted;
    }
  });
  EXPECT_GT(refuted, 1000);
}

// Two cards against up to seven, which the games above seldom reach.
TEST(LastCards, GiveOnlyTrueWins) {
  RandomDurak random(5);
  int leads = 0, answers = 0;
  for (int i = 0; i < 3000 && !HasFailure(); ++i) {
    const Rules rules = random.rules();
    PlainSolver plain(rules);
    const Position deal = random.deal(i % 20 == 0 ? 9 : 7);
    CardSet two, rest = deal.cards();
    while (two.size() < 2) {
      const Card card = random.card_of(rest);
      two.insert(card);
      rest.erase(card);
    }
    if (!down_to_last_cards(two.bits(), rest.bits())) continue;
    const Position leading{deal.trump ? Trump(Suit::kHearts) : std::nullopt, two, rest};
    const Setting setting = make_setting(leading, rules);
    if (several(ranks(two.bits())) && last_leads_win(two.bits(), rest.bits(), setting)) {
      EXPECT_EQ(plain.solve(leading), Winner::kAttacker) << describe(leading, rules);
      ++leads;
    }
    const Position defending{leading.trump, rest, two};
    const Cards answered = last_covers_answer(two.bits(), rest.bits(), 0, setting);
    for (const Move& move : legal_moves(defending, rules)) {
      if ((move.cards.bits() & answered) == 0) continue;
      EXPECT_EQ(plain.solve(play(defending, rules, move)), Winner::kDefender) << describe(defending, rules);
      ++answers;
    }
  }
  EXPECT_GT(leads, 500);
  EXPECT_GT(answers, 500);
}

// The search's moves with no table, static rule or prover. Without transfers nothing repeats.
bool mover_wins(const Node& node, const Setting& setting) {
  if (node.phase == Phase::kLead && (node.attacker == 0 || node.defender == 0))
    return judge(node, setting) == Verdict::kWin;
  return any_successor(node, setting, [&](const Node& child, bool same_mover) {
    return mover_wins(child, setting) == same_mover;
  });
}

TEST_P(Shortcut, SuccessorsLeaveOutNoMoveThatMatters) {
  for_each_case(GetParam(), 4, [](const Case& one) {
    if (one.rules.transfers) return;
    EXPECT_EQ(mover_wins(one.node, one.setting), one.mover_wins());
  });
}

}  // namespace
}  // namespace faceup::core::durak::search
