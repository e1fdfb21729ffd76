// Operations by name, from C and from C++, and the classes that came with them.
#include <gtest/gtest.h>

#include <faceup/faceup.hpp>
#include <string>

#include "library/c_call.hpp"

namespace faceup::testing {
namespace {

using durak::Position, durak::Solver;

constexpr const char* kSmall = "H: 6C 7S / 6S 6H";

CReply c_call(const char* operation, const std::string& request, faceup_watcher watcher = nullptr,
              void* user = nullptr) {
  return testing::call(faceup_call, nullptr, operation, request.c_str(), watcher, user);
}

// The value of the first field `key` that is a plain string.
std::string field(const CReply& reply, const std::string& key) {
  const std::size_t begin = reply.json.find('"' + key + "\":\"") + key.size() + 4;
  return reply.json.substr(begin, reply.json.find('"', begin) - begin);
}

std::string about(const std::string& position, const std::string& more = "") {
  return R"({"position": ")" + position + '"' + more + '}';
}

TEST(Review, TakesOneSeatsRecordOfAWholeGame) {
  const std::string record = "H: 6S 9C / 6? / stock 1? 9H\nlead 6S\ntake\ndone\ndraw KS\nlead KS";
  const auto solver = testing::new_c_solver();
  const CReply reply = testing::call(faceup_durak_review, solver.get(), record.c_str(), R"({"level": 1})");
  ASSERT_EQ(reply.status, FACEUP_OK) << reply.json;
  EXPECT_TRUE(reply.has(R"({"number":4,"player":"attacker","move":"lead KS","score":)"));
  EXPECT_EQ(faceup::call("durak.review", {{"record", record}, {"level", 1}}), reply.json);
  EXPECT_EQ(Solver({.threads = 1}).review(record).winners.size(), 5U);
}

TEST(CCall, ListsAndPlaysMovesToTheEnd) {
  CReply now = c_call("durak.position", about(kSmall));
  int moves = 0;
  for (; now.has(R"("outcome":null)"); ++moves) {
    const std::string first_legal = field(now, "text");
    now = c_call("durak.position", about(field(now, "position"), R"(, "move": ")" + first_legal + '"'));
    ASSERT_EQ(now.status, FACEUP_OK) << now.json;
  }
  EXPECT_GE(moves, 3);
  EXPECT_TRUE(now.has(R"("legal":[])"));
  EXPECT_EQ(c_call("durak.position", about(kSmall, R"(, "move": "take")")).status, FACEUP_BAD_INPUT);
}

TEST(CCall, AWatcherStopsASearch) {
  const Position hard = durak::deals_with({{"cards", "26,26"}, {"pack", 52}}).front();
  const auto third_time = [](void* looks, std::uint64_t nodes, std::uint64_t, std::uint64_t) {
    return static_cast<int>(nodes > 0 && ++*static_cast<int*>(looks) == 3);
  };
  int looks = 0;
  const CReply reply = c_call("durak.solve", about(to_string(hard)), third_time, &looks);
  EXPECT_EQ(reply.status, FACEUP_UNKNOWN);
  EXPECT_EQ(field(reply, "winner"), "unknown");
  EXPECT_EQ(looks, 3);
}

TEST(CCall, ProvesAndVerifies) {
  const std::string proof = field(c_call("durak.prove", about(kSmall)), "proof");
  const auto verify = [](const std::string& text) {
    return c_call("durak.verify", R"({"proof": ")" + text + "\"}");
  };
  EXPECT_EQ(field(verify(proof), "winner"), "attacker");
  EXPECT_EQ(verify(proof.substr(0, proof.size() - 4)).status, FACEUP_REJECTED);
  EXPECT_EQ(verify("not base64").status, FACEUP_BAD_INPUT);
}

TEST(CCall, TakesAListAsLinesAndTellsWhoDraws) {
  const CReply reply = c_call(
      "durak.replay",
      R"({"hand": 2, "record": ["D: 6S 9C / 7S KH / stock QC 8D", "lead 6S", "cover 6S-7S", "done"]})");
  EXPECT_TRUE(reply.has(R"("drawn":{"attacker":["QC"],"defender":["8D"]})")) << reply.json;
}

TEST(CCall, AnErrorStaysEnglishAndGainsACodeAndALanguage) {
  const CReply reply = c_call("blackjack.odds", R"({"decks": "\u0001\"", "lang": "ru"})");
  EXPECT_EQ(field(reply, "code"), "bad_option");
  EXPECT_TRUE(reply.has("expected a whole number") && reply.has("целое число")) << reply.json;
  EXPECT_TRUE(c_call(nullptr, "").has("the operation is missing"));
  EXPECT_TRUE(c_call("durak.solve", "").has("the position is missing"));
  EXPECT_TRUE(c_call("durak.solve", std::string(1'000'000, '[')).has("expected a JSON object"));
}

static_assert(std::is_constructible_v<Option, const char*, char*>);
static_assert(!std::is_constructible_v<Option, const char*, const char8_t*>);
static_assert(!std::is_constructible_v<Option, const char*, wchar_t*>);

TEST(CCall, TakesASwitchOnlyWhereItIsPlainlyOnOrOff) {
  const auto shoe = [](const std::string& value) {
    return c_call("blackjack.shoe", R"({"deck": "9A9K", "insurance": )" + value + "}");
  };
  for (const char* on : {"true", "1", R"("true")"}) EXPECT_TRUE(shoe(on).has(R"("profit":0)")) << on;
  for (const char* off : {"false", "0", "null", R"("false")", R"("0")"}) {
    EXPECT_TRUE(shoe(off).has(R"("profit":-1)")) << off;
  }
  for (const char* neither : {R"("no")", R"("")", "2", "0.5", "[]", "[false]", "{}"}) {
    EXPECT_EQ(shoe(neither).status, FACEUP_BAD_INPUT) << neither;
  }
}

TEST(CCall, ReadsAFractionAndRefusesASwitchForANumber) {
  EXPECT_TRUE(
      c_call("blackjack.shoe", R"({"deck": "A9K9", "natural_pays": 12.5e-1})").has(R"("profit":1.25)"));
  for (const std::string name : {"natural_pays", "reserve", "rules"}) {
    EXPECT_EQ(c_call("blackjack.shoe", R"({"deck": "A9K9", ")" + name + R"(": true})").status,
              FACEUP_BAD_INPUT);
  }
}

TEST(CppOptions, GiveTheHouseRules) {
  const blackjack::Shoe shoe = blackjack::shoe_with("9A9K", {{"insurance", true}, {"natural_pays", 1.2}});
  EXPECT_EQ(shoe.profit, 0);
  EXPECT_EQ(shoe.rounds.at(0).hands.at(0).decisions, std::vector{blackjack::Decision::kInsure});
  try {
    blackjack::shoe_with("9A9K", {{"insurence", true}});
    FAIL() << "accepted";
  } catch (const InputError& error) {
    EXPECT_EQ(error.code(), "unknown_option");
    EXPECT_NE(error.message("az"), error.what());
  }
}

TEST(CppOptions, GiveAStockAndTheSizeOfAHand) {
  const Position deal = durak::deals_with({{"cards", "2,2"}, {"stock", 3}, {"hand", 2}}).at(0);
  ASSERT_EQ(deal.stock().size(), 3U);
  EXPECT_EQ(deal.rules().hand, 2);
  EXPECT_EQ(Position(deal.full_text()), deal);
  EXPECT_EQ(deal.with_stock({}).with_stock(deal.stock()), deal);
  EXPECT_THROW(static_cast<void>(deal.with_stock(deal.hand(durak::Role::kAttacker))), InputError);
  EXPECT_NE(deal.with_rules({{"hand", 3}}), deal);

  Solver solver({.threads = 1});
  const durak::Winner winner = solver.solve(deal).winner;
  EXPECT_EQ(solver.review(deal.full_text()).winners, std::vector{winner});
  EXPECT_EQ(solver.review(to_string(deal), {{"hand", 2}}).winners, std::vector{winner});
  EXPECT_EQ(solver.puzzles_with({{"cards", "3,3"}, {"stock", 1}}).at(0).position.stock().size(), 1U);
}

TEST(CppProof, HoldsUntilItIsDamaged) {
  Solver solver({.threads = 1});
  const std::string bytes = solver.prove(Position(kSmall)).value().bytes();
  EXPECT_EQ(durak::verify(bytes).position(), Position(kSmall));
  EXPECT_EQ(durak::verify(bytes).winner(), durak::Winner::kAttacker);
  EXPECT_THROW(durak::verify(bytes.substr(0, bytes.size() - 1)), durak::ProofRejected);
  EXPECT_THROW(durak::verify("no proof"), InputError);
  EXPECT_EQ(to_string(solver.reply(Position(kSmall))), "lead 7S");

  const Position over = Position::finished(durak::Suit::kHearts, {}, {{6, durak::Suit::kSpades}});
  EXPECT_THROW(solver.prove(over), InputError);
  EXPECT_THROW(solver.reply(over), InputError);
}

}  // namespace
}  // namespace faceup::testing
