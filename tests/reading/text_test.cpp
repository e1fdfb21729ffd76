#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "cards/random.hpp"
#include "messages/words.hpp"
#include "text/input_error.hpp"
#include "text/line_reader.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core {
namespace {

using Lines = std::vector<std::string>;

// The lines of `text`, when it arrives `piece` bytes at a time.
Lines split(std::string_view text, std::size_t piece = SIZE_MAX, std::string_view encoding = {}) {
  LineReader reader([piece, source = bytes_of(text)](
                        char* buffer, std::size_t size) { return source(buffer, std::min(size, piece)); },
                    encoding);
  Lines lines;
  while (const auto line = reader.next()) {
    lines.emplace_back(*line);
    EXPECT_EQ(reader.line_number(), lines.size());
  }
  return lines;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Utf8, EveryCharacterReadsBack) {
  for (char32_t character = 0; character <= 0x10FFFF; ++character) {
    if (character >= 0xD800 && character <= 0xDFFF) continue;
    std::string bytes;
    append_utf8(bytes, character);
    std::string_view rest = bytes;
    ASSERT_TRUE(take_character(rest) == character && rest.empty()) << static_cast<int>(character);
  }
}

TEST(Quote, EscapesWhatATerminalWouldActOnOrHide) {
  EXPECT_EQ(quote("6♠ Д♥"), "\"6♠ Д♥\"");
  EXPECT_EQ(quote(std::string("a\0\x1b[2J\n\x7f", 8)), R"("a\x00\x1b[2J\x0a\x7f")");
  EXPECT_EQ(quote("\u009b\u200b\u2028"), R"("\u009b\u200b\u2028")");
}

TEST(Quote, EscapesInvalidUtf8ByteByByte) {
  EXPECT_EQ(quote("\xC0\x80"), R"("\xc0\x80")");                  // overlong
  EXPECT_EQ(quote("\xED\xA0\x80"), R"("\xed\xa0\x80")");          // a surrogate
  EXPECT_EQ(quote("\xF4\x90\x80\x80"), R"("\xf4\x90\x80\x80")");  // beyond Unicode
  EXPECT_EQ(quote("\xE2\x99"), R"("\xe2\x99")");                  // cut off
}

TEST(Quote, CutsLongTextBetweenCharacters) {
  EXPECT_EQ(printable("♠♣♦♥", 4), "♠♣♦♥");
  EXPECT_EQ(printable("♠♣♦♥", 3), "♠♣♦...");
  EXPECT_LT(quote(std::string(100000, 'x')).size(), 50U);
}

TEST(Words, ContentDropsCommentsAndOuterSeparators) {
  EXPECT_EQ(content("\t6S, 7Т\u00a0\u202f; # 8S"), "6S, 7Т");
  EXPECT_EQ(content(" ,; # all comment"), "");
  EXPECT_EQ(content("6♠"), "6♠");  // its last byte is also that of a no-break space
  EXPECT_EQ(count_words("6S,7S;;8S\u00a09S"), 4U);
}

TEST(Words, WholeNumbersAreDigitsAlone) {
  EXPECT_EQ(parse_whole_number("18446744073709551615"), UINT64_MAX);
  for (const char* word : {"", "-1", "+1", " 1", "1x", "1.0", "0x10", "18446744073709551616"}) {
    EXPECT_FALSE(parse_whole_number(word)) << word;
  }
}

TEST(LineReader, AgreesWithAPlainSplitHoweverTheBytesArrive) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (auto size = random.below(30); size > 0; --size) text += "ab\r\n"[random.below(4)];
    Lines expected(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] == 'a' || text[i] == 'b') {
        expected.back() += text[i];
      } else if (text[i] == '\r' || i == 0 || text[i - 1] != '\r') {
        expected.emplace_back();
      }
    }
    if (expected.back().empty()) expected.pop_back();
    ASSERT_EQ(split(text, 1 + random.below(8)), expected) << quote(text);
  }
}

TEST(LineReader, DropsMarksAndAClosingCtrlZButNothingAfterOne) {
  EXPECT_EQ(split("\uFEFFa\r\n\uFEFFb\x1A"), (Lines{"a", "b"}));
  EXPECT_EQ(split("a\n\x1Az\n"), (Lines{"a", "\x1Az"}));
}

TEST(LineReader, ReadsUtf16InBothOrdersByItsMarkOrItsName) {
  const std::vector<std::pair<std::u16string, Lines>> samples = {
      {u"1 1 H\r\n6♠ # 🂡\nДч", {"1 1 H", "6♠ # 🂡", "Дч"}},
      {u"\nQ649T", {"", "Q649T"}},
      {u"\r\nQ649T", {"", "Q649T"}},
      {u"ВДКТ", {"ВДКТ"}},
      {u"A♠\uFE0FK♠\uFE0F\n", {"A♠\uFE0FK♠\uFE0F"}},
  };
  for (const auto& [text, lines] : samples) {
    for (const std::size_t piece : {1, 3, 1000}) {
      EXPECT_EQ(split(utf16(u"\uFEFF" + text, false), piece), lines);
      EXPECT_EQ(split(utf16(u"\uFEFF" + text, true), piece), lines);
      EXPECT_EQ(split(utf16(text, false), piece, "UTF-16LE"), lines);
      EXPECT_EQ(split(utf16(text, true), piece, "utf-16be"), lines);
    }
  }
}

TEST(LineReader, DecodesMoreThanOneChunk) {
  std::string expected;
  for (int count = 0; count < 10'000; ++count) expected += "№";
  EXPECT_EQ(split(std::string(10'000, '\xB9'), SIZE_MAX, "windows-1251"), Lines{expected});
}

TEST(Message, PluralFormsFollowEachLanguage) {
  std::string text;
  for (const int count : {0, 1, 2, 5, 11, 14, 21, 104, 111})
    text += msg::cards_count(count).in(Language::kRussian) + ',';
  EXPECT_EQ(text, "0 карт,1 карта,2 карты,5 карт,11 карт,14 карт,21 карта,104 карты,111 карт,");
  EXPECT_EQ(msg::cards_count(1).english() + ',' + msg::cards_count(21).english(), "1 card,21 cards");
  EXPECT_EQ(msg::cards_count(2).in(Language::kAzerbaijani), "2 kart");
}

TEST(Message, AnArgumentStaysText) {
  EXPECT_EQ(msg::rules_described("{1}", "{0|a|b}").english(), "{1} ({0|a|b})");
}

TEST(LineReader, RefusesBrokenUtf16) {
  EXPECT_THROW(split(utf16(u"\uFEFFab", false) + "c"), InputError);
  EXPECT_EQ(split(utf16(u"\uFEFFab", false) + "\x1A"), Lines{"ab"});
  EXPECT_THROW(split(utf16(std::u16string{0xFEFF, 0xDC00, 'a'}, true)), InputError);
}

TEST(LineReader, HandsOutAFinishedLineWithoutAskingForMore) {
  for (const std::string& bytes :
       Lines{"x\n", "x\r", utf16(u"\uFEFFx\n", false), utf16(u"\uFEFFx\r", true)}) {
    int reads = 0;
    LineReader reader(
        [&](char* buffer, std::size_t size) { return ++reads == 1 ? bytes.copy(buffer, size) : 0; });
    EXPECT_EQ(reader.next(), "x");
    EXPECT_EQ(reads, 1);
  }
}

TEST(LineReader, TakesALineOfExactlyTheLimit) {
  EXPECT_EQ(split(std::string(kMaxLineBytes, 'x') + "\r\ny").size(), 2U);
  EXPECT_THROW(split(std::string(kMaxLineBytes + 1, 'x') + "\n"), InputError);
}

TEST(LineReader, RefusesAnEndlessLineAtTheLimit) {
  std::size_t given = 0;
  LineReader reader([&](char* buffer, std::size_t size) {
    std::fill_n(buffer, size, 'x');
    given += size;
    return size;
  });
  EXPECT_THROW(reader.next(), InputError);
  EXPECT_LT(given, kMaxLineBytes + (1 << 20));
}

}  // namespace
}  // namespace faceup::core
