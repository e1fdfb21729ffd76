#include <gtest/gtest.h>

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "durak/notation/print.hpp"
#include "durak/notation/problem_reader.hpp"
#include "durak/notation/read.hpp"
#include "durak/notation/record.hpp"
#include "durak/notation/validity.hpp"
#include "support/positions.hpp"
#include "support/random_durak.hpp"

namespace faceup::core::durak {
namespace {

using faceup::testing::RandomDurak;
using Pairs = std::vector<std::pair<std::string, std::string>>;

// "LINE: message" of the error that `read` throws.
std::string refusal(const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

void expect_in(const std::string& text, const std::string& part) {
  EXPECT_NE(text.find(part), std::string::npos) << '"' << part << "\" is not in: " << text;
}

std::string moves_of(const Record& record) {
  std::string text;
  for (const Entry& move : record.moves()) text += to_text(move.steps) + ';';
  return text;
}

// Calls `visit` with each way of laying `cards` out in two hands and on the table.
void for_each_layout(Position position, CardSet cards, const std::function<void(const Position&)>& visit) {
  if (cards.empty()) {
    visit(position);
    position.taking = true;
    visit(position);
    return;
  }
  const Card card = cards.lowest();
  cards.erase(card);
  const auto with = [&](CardSet rest, const std::function<void(Position&)>& change) {
    Position changed = position;
    change(changed);
    for_each_layout(changed, rest, visit);
  };
  with(cards, [&](Position& next) { next.attacker.insert(card); });
  with(cards, [&](Position& next) { next.defender.insert(card); });
  with(cards, [&](Position& next) { next.table.attack({card}); });
  for (const Card partner : cards) {
    for (const std::pair<Card, Card>& pair : {std::pair(card, partner), std::pair(partner, card)}) {
      with(cards - CardSet{partner}, [&](Position& next) {
        next.table.attack({pair.first});
        next.table.cover(pair.first, pair.second);
      });
    }
  }
}

void collect_round(const Position& position, const Rules& rules, std::set<std::string>& reached) {
  if (outcome(position, rules) || !reached.insert(to_text(position)).second) return;
  std::vector<CardSet> throws(
      1);  // the rules allow whole sets, of which `legal_moves` lists the single cards
  for (const Move& move : legal_moves(position, rules)) {
    if (move.verb != Verb::kDone) collect_round(play(position, rules, move), rules, reached);
    if (move.verb != Verb::kThrow) continue;
    for (std::size_t i = throws.size(); i-- > 0;) throws.push_back(throws[i] | move.cards);
  }
  for (const CardSet cards : throws) {
    if (cards.size() <= attack_room(position, rules))
      collect_round(play(position, rules, {Verb::kThrow, cards}), rules, reached);
  }
}

TEST(Notation, WhatIsPrintedReadsBack) {
  RandomDurak random(1);
  for (int i = 0; i < 1500; ++i) {
    const Rules rules = random.rules();
    const Position position = i % 2 == 0 ? random.position(rules, 16) : random.position_with_stock(rules, 16);
    const Move move = random.move(position, rules);
    for (const CardStyle style : {CardStyle::kAscii, CardStyle::kLetters, CardStyle::kSymbols,
                                  CardStyle::kRussian, CardStyle::kRussianLetters, CardStyle::kAzerbaijani}) {
      ASSERT_TRUE(read_position(to_text(position, style), rules) == position) << to_text(position, style);
      ASSERT_TRUE(read_move(to_text(move, style), position, rules) == move) << to_text(move, style);
    }
  }
}

TEST(Notation, TheAnnotatedFormsKeepTheRules) {
  RandomDurak random(4);
  for (int i = 0; i < 300; ++i) {
    const Rules rules = random.rules_with_hand();
    Position position = random.position_with_stock(rules, 14);
    const std::string line = annotated_text(position, RuleChoice::exactly(rules).over(kClassicSet));
    const Problem problem = read_problem(line, {});
    ASSERT_TRUE(problem.position == position && problem.rules == rules);
    Record record = read_record(line, {});
    for (int ply = 0; ply < 20 && !outcome(position, rules); ++ply) {
      const Move move = random.move(position, rules);
      record.entries.push_back({record.last().state().mover, {move}});
      position = play(position, rules, move);
    }
    const std::string text = record_text(record, style_of(kLanguages.at(i % kLanguages.size())));
    const Record again = read_record(text, RuleChoice{});
    ASSERT_TRUE(again.rules() == rules && moves_of(again) == moves_of(record)) << text;
  }
}

TEST(Notation, PositionsAreReadAsPeopleWriteThem) {
  for (const char* text : {
           "h:ad,ts/kd;9h/8c 6s-8s/TAKING",
           "♥️ : A♦ 10♤ / K♢\u00a09♡ / 6♠ – 8♠, 8♣ / taking  # a comment / with: signs",
           "H: DA S10 / DK H9 / S6-S8\tC8 / Taking",
           "Ч: Тб 10п / кб 9ч / 6п—8п 8т / Беру",
       }) {
    EXPECT_EQ(to_text(read_position(text, kClassicRules)), "H: TS AD / 9H KD / 6S-8S 8C / taking");
  }
}

TEST(Notation, BadPositionsAreRefusedWithTheReason) {
  for (const auto& [text, reason] : Pairs{
           {"H: 6S 6S / 7S", "repeated"},
           {"H: 6S / 6S", "repeated"},
           {"H: 6S / 7S / 8C-7S", "repeated"},
           {"H: 6S / 7S / 9C-8C", "8C does not cover 9C"},
           {"H: 6S / 7S / 6H-AC", "AC does not cover 6H"},
           {"H: 6S / 7S / 8C 8D", "2 open cards against a hand of 1"},
           {"H: 6S / / 8C / taking", "1 open card against a hand of 0"},
           {"H: AS / AC / 6S-7S 6C-7C 6D-7D 6H-8H 8S-9S 8C-9C 8D", "the limit is 6"},
           {"H: / 7S", "a hand is empty"},
           {"H: 6S / 7S / / taking", "no card is open"},
           {"H: 6S / 7S / 8C-9C / taking", "no card is open"},
           {"H: 6S / 7S 7C / 8C 9C", "no order of leads, covers and throws"},
           {"H: 6S / 7S / 8C-AC 9D-AD", "no order of leads, covers and throws"},
           {"H: 6S / 7S / 8C-", "stray dash"},
           {"H: 6S / 7S / 8C-9C-AC", "stray dash"},
           {"H: 6S / 7S / 8C / took", "expected \"taking\""},
           {"H: 6S 7S", "is not a position"},
           {"6S / 7S", "is not a position"},
           {"X: 6S / 7S", "not a trump"},
           {"H: TS / 10C", "ambiguous"},
           {"H: TS / 7C / 6C / беру", "ambiguous beside \"беру\""},
       }) {
    const std::string& position = text;
    expect_in(refusal([&] { read_position(position, kClassicRules); }), reason);
  }
}

TEST(Validity, ExactlyThePositionsThatPlayReachesAreValid) {
  RandomDurak random(2);
  for (int i = 0; i < 60; ++i) {
    const Rules rules = random.rules();
    const Position deal = random.deal(7);
    std::set<std::string> reached;
    for_each_layout({deal.trump}, deal.cards(), [&](const Position& start) {
      if (start.table.empty() && !start.taking) collect_round(start, rules, reached);
    });
    for_each_layout({deal.trump}, deal.cards(), [&](const Position& position) {
      ASSERT_EQ(!why_impossible(position, rules), reached.contains(to_text(position))) << to_text(position);
    });
  }
}

TEST(Validity, ExactlyTheLegalMovesAreRead) {
  RandomDurak random(3);
  for (int i = 0; i < 300; ++i) {
    const Rules rules = random.rules();
    const Position position = random.position(rules, 7);
    std::set<std::string> tries{"take", "done"};
    for (const Card first : position.cards()) {
      for (const Card second : position.cards()) {
        tries.insert(to_text(Move{Verb::kCover, {second}, first}));
        for (const Verb verb : {Verb::kLead, Verb::kThrow, Verb::kTransfer}) {
          tries.insert(to_text(Move{verb, {first, second}}));
        }
      }
    }
    std::set<std::string> legal;
    for (const Move& move : legal_moves(position, rules)) legal.insert(to_text(move));
    for (const std::string& text : tries) {
      const bool accepted = refusal([&] { read_move(text, position, rules); }) == "accepted";
      ASSERT_EQ(accepted, legal.contains(text)) << to_text(position) << ": " << text;
    }
  }
}

TEST(Record, MovesAreReadAsPeoplePlayThem) {
  const std::string start = "H: 6S 6C 6D 8D 8H AS / 8S 9C 9D 7H KH QC JC\n";
  const std::string moves = "lead 6S;throw 6C;cover 6S-8S 6C-9C;throw 6D 8D;take;done;lead AS;";
  const Record record =
      read_record(start + "lead 6S\nthrow 6C # early\n\ncover 6S-8S, 6C-9C\nTHROW 8D 6D\ntake\nlead AS", {});
  EXPECT_EQ(moves_of(record), moves);
  EXPECT_EQ(moves_of(read_record(
                start + "Ход 6п\rподкинул 6т\rбью 6п-8п 6т-9т\rподкинул 8б 6б\rБЕРУ\rбито\rход Тп\r", {})),
            moves);
}

TEST(Record, AnIllegalMoveIsRefusedWithItsLineAndRule) {
  for (const auto& [text, reason] : Pairs{
           {"", "1: the record is empty"},
           {"H: 6S / 7S\n\nlead 6C", "3: \"lead 6C\" is illegal: the attacker does not hold 6C"},
           {"H: 6S 6C / 7S 7C\nlead 6S 6S", "2: the card \"6S\" is repeated"},
           {"H: 6S 7C / 7S 8C\nlead 6S 7C", "of one rank"},
           {"H: 6S 6C / 7S\nlead 6S\ntake\nthrow 6C",
            "4: \"throw 6C\" is illegal: 2 open cards against a hand of 1"},
           {"H: 6S 7S / 6C 8S\nlead 6S\ntransfer 6C", "2 open cards against a hand of 1"},
           {"H: 6S 6D 7S 7D / 6C 8S\nlead 6S 6D\ncover 6S-8S\ntransfer 6C", "has covered cannot transfer"},
           {"H: 6S 7S 7D / 6C 8S\nlead 6S\ntransfer 8S", "of the led rank"},
           {"H: 6S 7C / 8S 8C\nlead 6S\nthrow 7C", "of a rank on the table"},
           {"H: 6S 7C / 8S 8C\nlead 6S\nlead 7C", "must cover 6S or take"},
           {"H: 6S 7C / 8S 8C\nlead 6S\ndone", "must cover 6S or take"},
           {"H: 6S 7C / 8S 8C\nlead 6S\ncover 7C-8C", "7C is not an open card"},
           {"H: 6S 7C / 8S 8C\nlead 6S\ncover 6S-8C", "8C does not cover 6S"},
           {"H: 6S 7C / 8S 8C\nlead 6S\ncover", "such as 6S-8S"},
           {"H: 6S 7C / 8S 8C\nlead 6S\ntake\ncover 6S-8S", "has taken"},
           {"H: 6S 7C / 8S 8C\nlead 6S\ncover 6S-8S\ntake", "no card is open"},
           {"H: 6S / 7S\ntake", "starts with a lead"},
           {"H: 6S / 7S 8S\nlead 6S\ncover 6S-7S\nlead 8S", "4: \"lead 8S\" is illegal: the game is over"},
           {"H: 6S / 7S\nfold", "\"fold\" is not a move"},
           {"H: TS / 7S\nlead 10S", "ambiguous"},
           {"H: TS / 7S\nход TS", "ambiguous beside \"ход\""},
       }) {
    const std::string& record = text;
    expect_in(refusal([&] { read_record(record, {kTransferSet}); }), reason);
  }
  expect_in(refusal([] { read_record("H: 6S 7S 8S / 6C\nlead 6S\ntransfer 6C", {}); }), "no transfers");
}

TEST(ProblemReader, GivesOneItemForEachPositionOrDealGoodOrBad) {
  LineReader lines(
      "H: 6S / 7S\n1 1 H\n6S\n7S\n1 1 H 6S 7S\n"  // lines 1 to 5 are good
      "1 1 H\nXX\n7S\n"                           // a bad hand
      "1 1 X\n6S\n7S\n"                           // a bad trump
      "1 1 H\n6S\nS: 8S / 9S\n"                   // cut off by a position
      "what\nelse\n1 1 H\n");
  ProblemReader reader(lines, {});
  std::string seen;
  while (const auto item = reader.next()) {
    const auto* problem = std::get_if<Problem>(&*item);
    seen += problem != nullptr ? std::string(problem->rules.name())
                               : std::to_string(std::get<InputError>(*item).line());
    seen += ' ';
  }
  EXPECT_EQ(seen, "classic contest contest 7 9 12 classic 15 16 17 ");
}

}  // namespace
}  // namespace faceup::core::durak
