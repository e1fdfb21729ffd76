// The C API's edges, here where the sanitizers see them. tests/python/test_c_api.py compares its answers.
#include <gtest/gtest.h>

#include <climits>
#include <random>
#include <string>

#include "library/c_call.hpp"

namespace faceup::testing {
namespace {

constexpr const char* kSmall = "H: 6C 7S / 6S 6H";

void expect_refusal(const CReply& reply, const std::string& words) {
  EXPECT_EQ(reply.status, FACEUP_BAD_INPUT) << reply.json;
  EXPECT_TRUE(reply.has(R"({"error":")") && reply.has(words)) << reply.json;
}

TEST(CApi, RefusesEachNull) {
  const CSolver solver = new_c_solver();
  expect_refusal(call(faceup_durak_solve, nullptr, kSmall, ""), "the solver is missing");
  expect_refusal(call(faceup_durak_solve, solver.get(), nullptr, ""), "the position is missing");
  expect_refusal(call(faceup_durak_review, nullptr, kSmall, ""), "the solver is missing");
  expect_refusal(call(faceup_durak_review, solver.get(), nullptr, ""), "the record is missing");
  expect_refusal(call(faceup_blackjack_solve, nullptr), "the deck is missing");
  expect_refusal(call(faceup_blackjack_shoe, nullptr, nullptr), "the deck is missing");
  EXPECT_EQ(faceup_durak_solve(solver.get(), kSmall, nullptr, nullptr), FACEUP_BAD_INPUT);
  EXPECT_EQ(faceup_blackjack_odds(1, nullptr), FACEUP_BAD_INPUT);
  faceup_free(nullptr);
  faceup_solver_free(nullptr);
}

TEST(CApi, RefusesNumbersOutOfRange) {
  EXPECT_EQ(faceup_solver_new(-1, 0), nullptr);
  EXPECT_EQ(faceup_solver_new(INT_MAX, 0), nullptr);
  EXPECT_EQ(faceup_solver_new(0, INT_MIN), nullptr);
  for (const int decks : {INT_MIN, 0, 65}) expect_refusal(call(faceup_blackjack_odds, decks), "from 1 to 64");
  for (const int memory : {0, 1, INT_MAX}) {
    const CSolver solver(faceup_solver_new(0, memory), faceup_solver_free);
    EXPECT_TRUE(call(faceup_durak_solve, solver.get(), kSmall, nullptr).has(R"("winner":"attacker")"));
  }
}

TEST(CApi, NamesTheBadOption) {
  const CSolver solver = new_c_solver();
  const auto with = [&](const std::string& options) {
    return call(faceup_durak_solve, solver.get(), kSmall, options.c_str());
  };
  for (const char* text : {"--best", "[]", "1", "{", "\xFF", R"({"time_limit": 1e999})"}) {
    expect_refusal(with(text), "expected a JSON object");
  }
  expect_refusal(with(std::string(1'000'000, '[')), "expected a JSON object");
  expect_refusal(with(R"({"bets": true})"), "expected one of best, moves");
  expect_refusal(with(R"({"best": 2})"), "expected true or false");
  expect_refusal(with(R"({"best": [[true]]})"), "expected a string, a number");
  expect_refusal(with(R"({"rules": "casino"})"), "is not a Durak rule set");
  expect_refusal(with(R"({"limit": 0})"), "is not a limit");
  expect_refusal(with(R"({"node_limit": -1})"), "expected a whole number");
  expect_refusal(with(R"({"time_limit": 0})"), "expected a number above 0");
  expect_refusal(with(R"({"time_limit": "soon"})"), "expected a number above 0");
  expect_refusal(call(faceup_blackjack_shoe, "Q649T", R"({"reserve": 3})"), "from 4 to");
  expect_refusal(call(faceup_blackjack_shoe, "Q649T", R"({"rules": "contest", "surrender": true})"),
                 "casino");
}

TEST(CApi, AnswersOrRefusesDamagedText) {
  const CSolver solver = new_c_solver();
  std::mt19937 random(1);
  const auto damaged = [&](std::string text) {
    text[random() % text.size()] = static_cast<char>(random());
    return text;
  };
  int answered = 0;
  for (int i = 0; i < 1000; ++i) {
    const std::string options = damaged(R"({"limit": 3, "rules": "transfer", "time_limit": 100})");
    const std::string record = damaged("H: 6C 7S / 6S 6H\nlead 7S\ncover 7S-6H\n");
    for (const CReply& reply : {call(faceup_durak_solve, solver.get(), damaged(kSmall).c_str(), nullptr),
                                call(faceup_durak_solve, solver.get(), kSmall, options.c_str()),
                                call(faceup_durak_review, solver.get(), record.c_str(), nullptr),
                                call(faceup_blackjack_solve, damaged("Q649T").c_str()),
                                call(faceup_blackjack_shoe, damaged("Q649T5").c_str(), nullptr)}) {
      ASSERT_EQ(reply.status, reply.has(R"({"error":")") ? FACEUP_BAD_INPUT : FACEUP_OK) << reply.json;
      answered += reply.status == FACEUP_OK ? 1 : 0;
    }
  }
  EXPECT_GT(answered, 100);
}

}  // namespace
}  // namespace faceup::testing
