#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "cards/deck_reader.hpp"
#include "cards/print.hpp"
#include "cards/reader.hpp"
#include "text/input_error.hpp"

namespace faceup::core {
namespace {

std::string hand(std::string_view text) {
  CardSet seen;
  return cards_text(CardReader().cards(text, seen));
}

std::string deck(std::string_view text) {
  std::vector<std::uint8_t> ranks = {kAce};
  read_ranks(text, ranks);
  std::string letters;
  for (const Rank rank : ranks) letters += rank_text(rank);
  return letters;
}

TEST(CardReader, ReadsEverySpelling) {
  const std::vector<std::pair<const char*, std::vector<const char*>>> spellings = {
      {"TS", {"ts", "Ts", "10S", "s10", "ST", "10♠", "♤10", "T♠\uFE0F", "♠\uFE0E10", "10п", "10П"}},
      {"AC", {"ac", "CA", "Тт", "тТ", "ТC", "cТ", "Т♣", "♧т", "Aт"}},
      {"QD", {"dq", "Дб", "дБ", "Д♦", "♢Д", "Qб"}},
      {"JH", {"hj", "Вч", "в♥", "♡J"}},
      {"KS", {"Кп", "кs", "Kп"}},
      {"2C", {"2т", "c2", "2к", "2С", "two of clubs", "двойка треф"}},
  };
  for (const auto& [clean, words] : spellings) {
    for (const char* word : words) EXPECT_EQ(hand(word), clean) << word;
  }
}

TEST(CardReader, RefusesAllElse) {
  for (const char* word : {"6",   "S",  "1S", "15S", "111S",     "100S",     "6SS", "66",        "SS", "6X",
                           "6S7", "п6", "т6", "чД",  "6S\uFE0F", "\uFE0F6S", "на",  "6\xE2\x99", "T",  "Т"}) {
    EXPECT_THROW(hand(word), InputError) << word;
  }
}

TEST(CardReader, RefusesLatinTBesideTenOrRussianInEitherOrder) {
  for (const char* text : {"TS 10H", "10H TS", "tS Дч", "6ч ST", "Tч", "Tт", "ТS TH"}) {
    EXPECT_THROW(hand(text), InputError) << text;
  }
  EXPECT_EQ(hand("T♠ Q♥"), "TS QH");
  EXPECT_EQ(hand("Т♠ 10♥"), "TH AS");

  CardReader reader;
  EXPECT_EQ(reader.trump("т"), Suit::kClubs);
  EXPECT_THROW(reader.card("TS"), InputError);
}

TEST(CardReader, ReadsTrumps) {
  for (const char* word : {"H", "h", "♥", "♡", "♥\uFE0F", "ч", "Ч"}) {
    EXPECT_EQ(CardReader().trump(word), Suit::kHearts) << word;
  }
  for (const char* word : {"none", "NONE", "Нет"}) EXPECT_FALSE(CardReader().trump(word)) << word;
  for (const char* word : {"", "T", "6H", "HH", "д"})
    EXPECT_THROW(CardReader().trump(word), InputError) << word;
}

TEST(CardReader, ReadsBackThePackInEveryStyle) {
  const CardSet pack = CardSet::from_bits((1ULL << kCardCount) - 1);
  for (const CardStyle style : {CardStyle::kAscii, CardStyle::kLetters, CardStyle::kSymbols,
                                CardStyle::kRussian, CardStyle::kRussianLetters}) {
    CardReader reader;
    std::string run;
    for (const Card card : pack) {
      EXPECT_EQ(reader.card(card_text(card, style)), card);
      run += card_text(card, style);
    }
    CardSet seen;
    EXPECT_EQ(reader.cards(run, seen), pack);
    EXPECT_EQ(reader.style(), style);
  }
}

TEST(Deck, ReadsEverySpelling) {
  for (const char* text : {"Q6ATT", "q6att", "Q6A10T", "Q, 6; A\t10\u00a010", "QS6HAD10CTS",
                           "♠Q ♡6 ♦\uFE0FA ♣10 sT", "Д6Т1010", "д 6 т 10 0", "queen six 1 ten 10"}) {
    EXPECT_EQ(deck(text), "Q6ATT") << text;
  }
  EXPECT_EQ(deck("6т"), "6A");
}

TEST(Deck, RefusesAllElse) {
  for (const char* text : {"2341", "21 0", "23X4", "6п", "6б", "6ч", "23\xFF", "2\uFE0F", "2-3"}) {
    EXPECT_THROW(deck(text), InputError) << text;
  }
}

}  // namespace
}  // namespace faceup::core
