#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "durak/proof/verify.hpp"
#include "durak/proof/walk.hpp"
#include "durak/study/prover.hpp"
#include "support/plain_solver.hpp"
#include "support/positions.hpp"
#include "support/random_durak.hpp"
#include "text/input_error.hpp"

namespace faceup::core::durak {
namespace {

using faceup::testing::PlainSolver;
using faceup::testing::RandomDurak;

constexpr std::size_t kMemory = std::size_t{64} << 20;
constexpr const char* kWon = "H: 6S 6C 7D QH / 7S 8C 9D KS";
// With no draw by going out, this one is drawn by a cycle alone.
constexpr const char* kCycle = "H: 6S 6C 6D 7D 8C / 7H 8D";
constexpr GameRules kCycleRules{{6, BothOut::kAttacker, true}};

Proof prove_anew(const Position& position, const GameRules& rules, std::size_t memory = kMemory,
                 Budget budget = {}) {
  Solver solver(kMemory);
  return prove(solver, position, rules, budget, memory);
}

Proof prove_anew(const char* position, const GameRules& rules) {
  return prove_anew(read_position(position, rules), rules);
}

// The winner's word if the proof holds, and otherwise why it does not.
std::string verdict(const std::string& bytes) {
  try {
    return std::string(word_for(proof::verify(bytes_of(bytes)).claim.winner));
  } catch (const proof::Rejected& fault) {
    return std::string("rejected ") + fault.what();
  } catch (const InputError& error) {
    return std::string("refused: ") + error.what();
  }
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

// A proof taken apart, to be damaged and put together again.
struct Parts {
  struct List {
    Position position;
    std::vector<Move> moves;
  };

  explicit Parts(const Proof& whole) {
    proof::ProofReader reader(bytes_of(whole.bytes));
    claim = reader.header();
    for (const Role owner : proof::owners(claim.winner)) {
      proof::Marks marks(0);
      proof::walk(claim, owner, marks, [&](const PositionInLine& game, std::vector<Move>& moves) {
        reader.read_moves(moves);
        lists.push_back({game.position(), moves});
      });
    }
  }

  [[nodiscard]] std::string bytes() const {
    std::string text = proof::header_text(claim);
    for (const List& list : lists) proof::append_moves(text, list.moves);
    return text;
  }

  [[nodiscard]] std::string verdict_with(std::size_t index, const std::vector<Move>& moves) const {
    Parts damaged = *this;
    damaged.lists[index].moves = moves;
    return verdict(damaged.bytes());
  }

  proof::Claim claim;
  std::vector<List> lists;
};

GameRules read_options(const std::string& options) {
  RuleChoice choice;
  std::istringstream words(options);
  for (std::string name, value; words >> name >> value;) choice.read(name.substr(2), value);
  return game_rules_of(choice);
}

void prove_every_row(const std::string& name, int expected_rows) {
  std::ifstream table(FACEUP_SOURCE_DIR "/tests/data/" + name);
  Solver solver(kMemory);
  int rows = 0;
  for (std::string options, text, winner, moves;
       std::getline(table, options, '\t') && std::getline(table, text, '\t') &&
       std::getline(table, winner, '\t') && std::getline(table, moves);
       ++rows) {
    const GameRules rules = read_options(options);
    Budget budget;
    const Proof made = prove(solver, read_position(text, rules), rules, budget, kMemory);
    ASSERT_EQ(verdict(made.bytes), winner) << options << ' ' << text;
  }
  EXPECT_EQ(rows, expected_rows);
}

TEST(Prover, ProvesEveryRowOfTheAnswerTable) { prove_every_row("durak-solve.tsv", 1824); }
TEST(Prover, ProvesEveryRowOfTheTableWithAStock) { prove_every_row("durak-stock.tsv", 1125); }

TEST(Prover, ProvesWhatThePlainSolverFindsUnderAnyRules) {
  RandomDurak random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const Rules rules = trial < 500 ? random.rules() : random.rules_with_hand();
    const Position position = trial < 500 ? random.position(rules, 7) : random.position_with_stock(rules, 7);
    const Proof made = prove_anew(position, {rules});
    const proof::Verified verified = proof::verify(bytes_of(made.bytes));
    ASSERT_EQ(verified.claim.winner, PlainSolver(rules).solve(position)) << proof::header_text(made.claim);
    ASSERT_EQ(verified.claim.position, position);
    ASSERT_EQ(verified.claim.rules, rules);
    ASSERT_EQ(verified.positions, made.positions);
  }
}

TEST(Prover, WritesTheExampleOfTheDocs) {
  EXPECT_EQ(prove_anew("H: 6S / 7S", kContestSet).bytes,
            "faceup durak proof 1\nrules contest\nlimit none\nboth-out attacker\nposition H: 6S / 7S\n"
            "winner attacker\n\x68\x41\xc8\x10\x6a\x6b\x6b");
}

TEST(Prover, StopsAtItsLimits) {
  const Position position = read_position(kWon, kClassicRules);
  const Proof cramped = prove_anew(position, kClassicSet, 100);
  EXPECT_EQ(cramped.state, Proof::State::kOutOfMemory);
  EXPECT_EQ(cramped.bytes, "");
  for (const std::uint64_t nodes : {std::uint64_t{1}, prove_anew(position, kClassicSet).positions - 1}) {
    const Proof hurried = prove_anew(position, kClassicSet, kMemory, Budget(nodes));
    EXPECT_EQ(hurried.state, Proof::State::kOutOfBudget);
    EXPECT_EQ(hurried.bytes, "");
  }
}

TEST(Verifier, RejectsEveryMissingReply) {
  for (const Parts& parts : {Parts(prove_anew(kWon, kClassicSet)), Parts(prove_anew(kCycle, kCycleRules))}) {
    int tried = 0;
    for (std::size_t index = 0; index < parts.lists.size(); ++index) {
      auto [position, moves] = parts.lists[index];
      if (moves.size() == 1) continue;
      const auto dropped = moves.begin() + ++tried % static_cast<int>(moves.size());
      const std::string reason = "missing reply \"" + to_text(*dropped) + "\" in " + to_text(position);
      moves.erase(dropped);
      ASSERT_PRED2(has, parts.verdict_with(index, moves), reason);
      moves.push_back(moves.front());
      ASSERT_PRED2(has, parts.verdict_with(index, moves), "repeated move");
    }
    EXPECT_GT(tried, 5);
  }
}

TEST(Verifier, RejectsAnIllegalMoveAnywhere) {
  const Parts parts(prove_anew(kWon, kClassicSet));
  for (std::size_t index = 0; index < parts.lists.size(); ++index) {
    auto [position, moves] = parts.lists[index];
    // A card that the player lacks, or a move of the other player.
    Move& move = moves.back();
    move = move.cards.empty() ? Move{move.verb == Verb::kTake ? Verb::kDone : Verb::kTake}
                              : Move{move.verb, {Card(kAce, Suit::kHearts)}, move.target};
    ASSERT_PRED2(has, parts.verdict_with(index, moves),
                 "illegal move \"" + to_text(move) + "\" in " + to_text(position));
  }
}

TEST(Verifier, RejectsAnyOtherWinner) {
  for (Parts parts :
       {Parts(prove_anew(kWon, kClassicSet)), Parts(prove_anew(kCycle, kCycleRules)),
        Parts(prove_anew("H: 6S / 7S", kClassicSet)), Parts(prove_anew("H: 7S / 6S", kClassicSet))}) {
    const Winner right = parts.claim.winner;
    for (const Winner winner : {Winner::kAttacker, Winner::kDefender, Winner::kDraw}) {
      parts.claim.winner = winner;
      EXPECT_PRED2(has, verdict(parts.bytes()), winner == right ? std::string(word_for(right)) : "rejected");
    }
  }
}

TEST(Verifier, RejectsAGameThatEndsOtherwiseThanClaimed) {
  Parts parts(prove_anew("H: 6S / 7S", kContestSet));
  parts.claim.rules = kClassicSet;
  EXPECT_PRED2(has, verdict(parts.bytes()), "wrong claim: the game is drawn after \"done\" in H:");
  parts = Parts(prove_anew("H: 7S / 6S", kContestSet));
  parts.claim.winner = Winner::kDefender;
  EXPECT_PRED2(has, verdict(parts.bytes()), "wrong claim: the game is lost");
}

TEST(Verifier, RejectsACycleInAWin) {
  Parts parts(prove_anew(kCycle, kCycleRules));
  ASSERT_EQ(verdict(parts.bytes()), "draw");
  parts.claim.winner = Winner::kAttacker;
  EXPECT_PRED2(has, verdict(parts.bytes()), "cycle in a win");
}

TEST(Verifier, AcceptsNoPartOfAProofAndNothingAfterIt) {
  const std::string bytes = prove_anew(kCycle, kCycleRules).bytes;
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    ASSERT_PRED2(has, verdict(bytes.substr(0, size)), size < 19 ? "not a proof" : "cut off");
  }
  EXPECT_PRED2(has, verdict(bytes + '\n'), "more follows");
}

TEST(Verifier, RefusesForeignFilesAndUnknownVersions) {
  std::string bytes = prove_anew(kWon, kClassicSet).bytes;
  EXPECT_PRED2(has, verdict(bytes.replace(bytes.find('1'), 1, "3")), "unknown proof version \"3\"");
  EXPECT_PRED2(has, verdict(std::string(100'000, '\0')), "not a proof");
  EXPECT_PRED2(
      has, verdict(proof::header_text(prove_anew(kWon, kClassicSet).claim) + std::string(100'000, '\x80')),
      "more moves than");
}

void accept_only_true_claims_whatever_byte_is_changed(const std::string& bytes) {
  int rejected = 0;
  for (std::size_t change = 0; change < 256 * bytes.size(); ++change) {
    std::string changed = bytes;
    changed[change / 256] = static_cast<char>(change);
    if (verdict(changed).starts_with("re")) {
      ++rejected;
      continue;
    }
    const proof::Claim claim = proof::verify(bytes_of(changed)).claim;
    ASSERT_EQ(claim.winner, PlainSolver(claim.rules).solve(claim.position)) << changed;
  }
  EXPECT_GT(rejected, 250 * bytes.size());
}

TEST(Verifier, AcceptsOnlyTrueClaimsWhateverByteIsChanged) {
  accept_only_true_claims_whatever_byte_is_changed(prove_anew("H: 6S 7C / 6C 8S 9H", kTransferSet).bytes);
  accept_only_true_claims_whatever_byte_is_changed(
      prove_anew("H: 6S / 7S / stock 6C 7H", kTransferSet).bytes);
}

TEST(Header, ListsEveryRuleWhereThereIsAStock) {
  const GameRules rules{{4, BothOut::kAttacker, true, 2}};
  EXPECT_EQ(
      proof::header_text({read_position("H: / 7S / 6S / taking / stock TC 7H", rules), rules, Winner::kDraw}),
      "faceup durak proof 2\nrules transfer\nlimit 4\nboth-out attacker\ntransfers yes\nhand 2\n"
      "position H: / 7S / 6S / taking / stock TC 7H\nwinner draw\n");
  EXPECT_TRUE(prove_anew("H: 6S / 7S", rules).bytes.starts_with("faceup durak proof 1\n"));
}

// Many of these are fine as people's input.
TEST(Header, HasOneSpellingInEachVersion) {
  const std::string first = prove_anew("H: 6S TC / 7S 8D", kClassicSet).bytes;
  const std::string second = prove_anew("H: 6S TC / 7S 8D / stock 9C 9H", kClassicSet).bytes;
  const auto refused = [](std::string bytes, const std::string& old, const std::string& now) {
    return verdict(bytes.replace(bytes.find(old), old.size(), now)).starts_with("refused");
  };
  const std::vector<std::pair<std::string, std::string>> changes{{"TC", "10C"},
                                                                 {"TC", "tc"},
                                                                 {"TC", "T♣"},
                                                                 {"6S TC", "TC 6S"},
                                                                 {"6S TC", "6STC"},
                                                                 {"6S TC", "6S  TC"},
                                                                 {"6S TC", "6S ?"},
                                                                 {"6S TC ", ""},
                                                                 {" / ", " | "},
                                                                 {"H:", "hearts:"},
                                                                 {"8D", "8D /"},
                                                                 {"8D", "8D / gone 6C"},
                                                                 {"8D", "8D / 6C 9D"},
                                                                 {"8D", "8D / 7C-6C"},
                                                                 {"8D", "8D / taking"},
                                                                 {"8D", "8D / stock 6H"},
                                                                 {"\nwinner", " # --rules transfer\nwinner"},
                                                                 {"classic", "podkidnoy"},
                                                                 {"classic", "Classic"},
                                                                 {"limit 6", "limit 06"},
                                                                 {"limit 6", "limit 52"},
                                                                 {"limit 6", "limit 0"},
                                                                 {"\nposition", "\nhand 6\nposition"}};
  for (const auto& [old, now] : changes) {
    EXPECT_TRUE(refused(first, old, now)) << now;
    EXPECT_TRUE(refused(second, old, now)) << now;
  }
  EXPECT_TRUE(refused(first, "proof 1", "proof 2"));
  EXPECT_TRUE(refused(second, "proof 2", "proof 1"));
  EXPECT_TRUE(refused(second, "transfers no", "transfers yes"));
  EXPECT_TRUE(refused(second, "hand 6", "hand 0"));
  EXPECT_TRUE(refused(second, "9C 9H", "9H 9C"));
  EXPECT_TRUE(refused(second, " / stock 9C 9H", ""));
}

TEST(Marks, TellACardInTheStockFromADiscardedOne) {
  proof::Marks marks(1);
  Position position{{}, {Card::from_index(kCardCount - 2)}, {Card::from_index(kCardCount - 1)}};
  for (int size = 0; size <= kCardCount - 2; ++size) {
    for (const bool taking : {false, true}) {
      position.taking = taking;
      marks.set({{position, {}}, Role::kAttacker}, proof::Mark::kFinished);
    }
    position.stock.put_on_top(Card::from_index(size));
  }
  EXPECT_EQ(marks.size(), 2 * (kCardCount - 1));
}

TEST(Marks, TellApartEveryStateOfEveryCard) {
  proof::Marks marks(1);
  const auto add = [&](const Position& position) {
    for (const Role owner : {Role::kAttacker, Role::kDefender}) {
      const proof::Place key({position, {}}, owner);
      ASSERT_EQ(marks.get(key), proof::Mark::kNew) << to_text(position);
      marks.set(key, proof::Mark::kFinished);
    }
  };
  for (int pair = 0; pair < kCardCount * kCardCount; ++pair) {
    const Card one = Card::from_index(pair / kCardCount);
    const Card two = Card::from_index(pair % kCardCount);
    if (one == two) continue;
    add({{}, {one}, {two}});
    Position position{{}, {one}};
    position.table.attack({two});
    add(position);
    position.taking = true;
    add(position);
    position.attacker = {};
    position.table.cover(two, one);
    if (one < two) add(position);
  }
  EXPECT_EQ(marks.size(), 7 * kCardCount * (kCardCount - 1));
}

}  // namespace
}  // namespace faceup::core::durak
