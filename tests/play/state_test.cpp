#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "durak/game/opening.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/seat_names.hpp"
#include "durak/rules/position_in_line.hpp"
#include "play/random_games.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak {
namespace {

TEST(GameState, OfTwoPlaysAsAPositionDoes) {
  testing::RandomDurak random(1);
  for (int i = 0; i < 3000; ++i) {
    const Rules rules = random.rules_with_hand();
    const Position start = i % 2 == 0 ? random.position(rules, 14) : random.position_with_stock(rules, 14);
    PositionInLine line(start, rules);
    GameState state(start, {rules});
    for (int moves = 0; moves < 200; ++moves) {
      ASSERT_EQ(state.position(), line.position()) << to_text(start);
      ASSERT_EQ(state.legal_moves(), legal_moves(line.position(), rules)) << to_text(start);
      ASSERT_EQ(first_role(state.mover), line.mover()) << to_text(start);
      ASSERT_EQ(first_winner(state.scores()), line.result().value_or(Winner::kUnknown)) << to_text(start);
      if (line.result()) break;
      const Move move = random.move(line.position(), rules);
      line.play(move);
      state.play(move);
      ASSERT_EQ(state.between_rounds(), move.verb == Verb::kDone);
    }
  }
}

// Follows a game as a person at the table would, by the words of the rules, and holds each state to that.
class Onlooker {
 public:
  explicit Onlooker(const GameState& start) : rules_(start.rules), seen_(start.shown) {
    for (Seat place = 0; place < start.seats(); ++place)
      ring_.push_back((start.attacker + place) % start.seats());
  }

  void follow(const GameState& before, const Move& move, const GameState& after) {
    seen_ |= move.cards;
    ASSERT_FALSE(move.verb == Verb::kTransfer && last_ring_.empty() && rules_.no_first_transfer);
    if (move.verb == Verb::kTransfer) std::rotate(ring_.begin(), ring_.begin() + 1, ring_.end());
    if (move.verb == Verb::kCover || move.verb == Verb::kTake) asked_ = 0;
    if (move.verb == Verb::kDone && !ask_next(before)) end_round(before, after);
    ASSERT_EQ(after.between_rounds(), move.verb == Verb::kDone && asked_ == 0);
    check_cards(after);
    for (Seat seat = 0; seat < after.seats(); ++seat) check_view(after, seat);
    if (after.scores()) return;
    ASSERT_EQ(after.attacker, ring_[0]);
    ASSERT_EQ(after.defender, ring_[1]);
    ASSERT_EQ(after.mover, ring_[!after.table.open().empty() && !after.taking ? 1 : asked_]);
  }

  void check_end(const Game& game) const {
    const Scores scores = game.scores().value();
    const GameState& end = game.now();
    std::vector<Seat> fools = ring_.empty() ? last_ring_ : ring_;
    if (ring_.empty() && rules_.both_out == BothOut::kAttacker) fools = {last_ring_[1]};
    ASSERT_TRUE(ring_.size() < 2 || (ring_.size() > 2 && idle_ == 30) || game.history().size() == 2001);
    for (Seat seat = 0; seat < end.seats(); ++seat) {
      const auto is_fool = static_cast<double>(std::count(fools.begin(), fools.end(), seat));
      ASSERT_EQ(scores.at(seat), 1 - is_fool / static_cast<double>(fools.size()));
    }
  }

 private:
  [[nodiscard]] int limit() const {
    if (last_ring_.empty() && rules_.first_round_limit) return *rules_.first_round_limit;
    return discards_.empty() ? rules_.first_limit.value_or(rules_.limit) : rules_.limit;
  }

  bool ask_next(const GameState& state) {
    const bool room =
        state.table.attack_count() < limit() && state.table.open().size() < state.hands.at(ring_[1]).size();
    const std::size_t end =
        rules_.throwers == Throwers::kAll ? ring_.size() : std::min<std::size_t>(ring_.size(), 3);
    for (asked_ = std::max<std::size_t>(asked_ + 1, 2); room && asked_ < end; ++asked_) {
      if (!state.hands.at(ring_[asked_]).empty()) return true;
    }
    asked_ = 0;
    return false;
  }

  void end_round(const GameState& before, const GameState& after) {
    BySeat<CardSet> hands = before.hands;
    (before.taking ? hands.at(ring_[1]) : discards_) |= before.table.cards();
    std::vector<Seat> drawers = ring_;
    std::rotate(drawers.begin() + 1, drawers.begin() + 2, drawers.end());
    int drawn = 0;
    for (const Seat seat : drawers) {
      while (drawn < before.stock.size() && hands.at(seat).size() < rules_.hand)
        hands.at(seat).insert(before.stock[drawn++]);
    }
    ASSERT_EQ(after.hands, hands);
    idle_ = before.taking && drawn == 0 ? idle_ + 1 : 0;
    last_ring_ = ring_;
    for (int turns = before.taking ? 2 : 1; turns > 0; --turns)
      std::rotate(ring_.begin(), ring_.begin() + 1, ring_.end());
    std::erase_if(ring_, [&](Seat seat) { return hands.at(seat).empty(); });
  }

  void check_cards(const GameState& state) const {
    ASSERT_EQ(state.cards() | discards_, rules_.cards());
    const auto add = [](int sum, CardSet hand) { return sum + hand.size(); };
    const int elsewhere = state.table.cards().size() + state.stock.size() + discards_.size();
    ASSERT_EQ(std::accumulate(state.hands.begin(), state.hands.end(), elsewhere, add), rules_.pack);
    ASSERT_LE(state.table.attack_count(), limit());
    ASSERT_LE(state.table.open().size(), state.hands.at(state.defender).size());
  }

  void check_view(const GameState& state, Seat seat) const {
    const View view = state.view(seat);
    ASSERT_EQ(view.hand, state.hands.at(seat));
    for (Seat place = 0; place < state.seats(); ++place) {
      const CardSet hand = state.hands.at((seat + place) % state.seats());
      ASSERT_EQ(view.seen.at(place).size, hand.size());
      ASSERT_EQ(view.seen.at(place).shown, hand & seen_);
    }
    ASSERT_EQ(view.gone, discards_);
    ASSERT_EQ(view.stock_known, state.stock.cards() & seen_);
    ASSERT_EQ(view.forgotten(), 0);
    ASSERT_EQ(GameState(view).view(0), view);
    ASSERT_FALSE(premises_of(view).empty());
    if (view.on_turn() && !state.scores()) {
      ASSERT_EQ(legal_moves(view), state.legal_moves());
    }
    if (ring_.size() == 2 && !state.out.at(seat) && view.stock_size <= 1) {
      ASSERT_TRUE(view.knows_all());
      ASSERT_EQ(GameState(view).position(), state.position());
    }
  }

  GameRules rules_;
  std::vector<Seat> ring_, last_ring_;  // those who are in, from the attacker
  std::size_t asked_ = 0;               // his place in the ring
  int idle_ = 0;
  CardSet seen_, discards_;
};

TEST(Game, OfTwoToSixKeepsEveryInvariantAndEnds) {
  Random random(1);
  int shared = 0;
  for (int i = 0; i < 500; ++i) {
    Game game(random_game_rules(random, 2 + i % 5), random.next());
    ASSERT_EQ(game.start().shown.size(), 1);
    Onlooker onlooker(game.start());
    while (!game.scores()) {
      const GameState before = game.now();
      // Players who take everything can go round for ever.
      const Move move = i % 7 == 0 ? game.legal_moves().back() : random_move(game, random);
      game.play(move);
      onlooker.follow(before, move, game.now());
      ASSERT_FALSE(HasFatalFailure()) << "game " << i << ", move " << game.history().size();
    }
    EXPECT_TRUE(game.legal_moves().empty());
    onlooker.check_end(game);
    const Scores scores = game.scores().value();
    shared += int{*std::min_element(scores.begin(), scores.end()) > 0.5};
  }
  EXPECT_GT(shared, 0);
}

}  // namespace
}  // namespace faceup::core::durak
