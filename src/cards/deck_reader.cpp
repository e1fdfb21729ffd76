#include "cards/deck_reader.hpp"

#include <algorithm>
#include <optional>

#include "cards/signs.hpp"
#include "messages/reading.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core {
namespace {

// The rank of a one-byte card, or kNoRank. Masks in place of a branch or a table let compilers vectorise it.
constexpr std::uint8_t rank_of_byte(std::uint8_t byte) {
  const auto when = [](bool holds, Rank rank) { return static_cast<std::uint8_t>(-int{holds} & rank); };
  const auto lower = static_cast<std::uint8_t>(byte | ('a' - 'A'));
  return when(static_cast<std::uint8_t>(byte - '2') <= '9' - '2', byte - '0') | when(lower == 't', kTen) |
         when(lower == 'j', kJack) | when(lower == 'q', kQueen) | when(lower == 'k', kKing) |
         when(lower == 'a', kAce);
}

// Whether the deck has one-byte ranks alone, as a contest deck does. `ranks` has room for a rank a byte.
bool read_plain_ranks(std::string_view deck, std::uint8_t* ranks) {
  std::uint8_t least = kAce;
  for (const char byte : deck) {
    const std::uint8_t rank = rank_of_byte(static_cast<std::uint8_t>(byte));
    *ranks++ = rank;
    least = std::min(least, rank);
  }
  return least != kNoRank;
}

std::size_t count_letters(std::string_view word) {
  std::size_t count = 0;
  while (!word.empty()) count += is_letter(take_character(word)) ? 1 : 0;
  return count;
}

bool is_all_letters(std::string_view word) { return count_letters(word) == count_characters(word); }

bool has_any(std::string_view text, std::string_view bytes) {
  return text.find_first_of(bytes) != std::string_view::npos;
}

// Such as 11, 12 and 20. Other pairs of digits are two cards.
bool is_no_card_number(std::string_view token) {
  return token.size() == 2 && is_digits(token) && token != "10" && has_any(token, "01");
}

// Reads a deck token by token. A suit changes nothing, but each must belong to a rank: one that is left over
// is a mistyped card more often than not.
class DeckReader {
 public:
  DeckReader(std::string_view deck, std::vector<std::uint8_t>& ranks) : deck_(deck), ranks_(ranks) {}

  void read() {
    ranks_.clear();
    std::string_view rest = deck_;
    for (std::string_view token = take_token(rest); !token.empty(); token = take_token(rest)) {
      if (tokens_++ == 0) refuse_numbered_row(token, rest);
      if (last_lacks_suit_ && equal_ignoring_case(token, "of") && meaning_of_word(first_token(rest)).suit)
        continue;
      note_grouping(token);
      read_token(token);
    }
    if (number_ && !in_groups_ && tokens_ > 1) refuse(msg::deck_number_or_cards, *number_);
    if (waiting_suit_) refuse(msg::deck_suit_without_rank, *waiting_suit_);
    if (letter_apart_ && suits_ < ranks_.size()) refuse(msg::deck_suit_or_card, *letter_apart_);
    // One bare number before cards that all have suits.
    const std::string_view first = first_token(deck_);
    if (is_digits(first) && !first_has_suit_ && suits_ >= 4 && suits_ + 1 == ranks_.size())
      refuse_row_number(first);
  }

 private:
  // A piece of the deck, and the number of the card that it would be.
  struct Place {
    std::string_view text;
    std::size_t number;
  };

  [[nodiscard]] Place here(std::string_view text) const { return {text, ranks_.size() + 1}; }

  [[noreturn]] void refuse(const Phrase<3>& fault, const Place& place) const {
    throw InputError(fault(quote(place.text), place.number, quote(deck_)));
  }

  [[noreturn]] void refuse_row_number(std::string_view number) const {
    throw InputError(msg::row_number_or_card(quote(number), quote(deck_)));
  }

  // A leading number is suspect where it is set off from the rest in a way that the cards are not.
  void refuse_numbered_row(std::string_view first, std::string_view rest) const {
    if (!is_digits(first) || !has_token(rest)) return;
    const std::string_view gap = taken(rest, skip_gaps(rest));
    const std::string_view second = take_token(rest);
    const std::string_view next_gap = taken(rest, skip_gaps(rest));
    constexpr std::string_view kCellEnds = ",;\t", kClosers = ")]";
    const bool ends_cell = has_any(gap, kCellEnds);
    const bool marked = second == "." || second == ":" || (has_any(gap, kClosers) && !has_any(gap, "([,"));
    const bool before_spaced_cell = ends_cell && has_token(rest) && !has_any(trim(rest), kCellEnds) &&
                                    !has_any(next_gap, kCellEnds) && !meaning_of_word(second).suit;
    // "234 567 89T" is a deck in groups.
    const bool groups = first.size() > 1 && (first.size() >= second.size() || first.size() > 3) &&
                        (!ends_cell || has_token(rest));
    if (marked || before_spaced_cell || (is_run(second) && !groups)) refuse_row_number(first);
  }

  static bool is_run(std::string_view token) {
    if (meaning_of_word(token).known() || is_no_card_number(token)) return false;
    int cards = 0;
    while (!token.empty() && cards < 2) cards += take_sign(token).rank != kNoRank ? 1 : 0;
    return cards > 1;
  }

  // Programs number cards in many ways: 23, or 203 for a suit and a rank. Such a token is several cards only
  // in a deck that is plainly written in groups.
  void note_grouping(std::string_view token) {
    if (token.size() < 2 || token == "10") return;
    if (is_digits(token) &&
        (token.size() == 2 || (token.size() == 3 && token[1] == '0' && token[0] != '1'))) {
      if (!number_) number_ = here(token);
    } else if (!in_groups_) {
      in_groups_ = is_run(token);
    }
  }

  void read_token(std::string_view token) {
    Sign sign = count_letters(token) > 1 ? meaning_of_word(token) : Sign{};
    if (token == "1") sign.rank = kAce;
    if (sign.known()) {
      note(token, sign);
      if (sign.rank != kNoRank) add_rank(sign);
      if (sign.rank == kNoRank) add_suit(token, true);
    } else if (is_no_card_number(token)) {
      refuse(token == "11" ? msg::deck_eleven : msg::deck_not_a_card, here(token));
    } else if (token != deck_ && token.ends_with("к") &&
               count_characters(token) == (token.starts_with("10") ? 3U : 2U)) {
      refuse(msg::deck_clubs_or_king, here(token));
    } else {
      read_signs(token);
    }
  }

  void read_signs(std::string_view token) {
    const Place start = here(token);
    const std::size_t suits_before = suits_;
    std::optional<Place> letter;
    bool small_lookalike = false;
    for (std::string_view rest = token; !rest.empty();) {
      const std::string_view from = rest;
      Sign sign = take_sign(rest);
      const std::string_view text = taken(from, rest);
      if (text == "1" && is_ace(token, from)) sign.rank = kAce;
      if (!sign.known() || (sign.rank == kNoRank && sign.is(kRussian) && !sign.is(kLookalike))) {
        const bool is_word = text != token && token != deck_ && is_all_letters(token);
        refuse(msg::deck_not_a_card, is_word ? start : here(text));
      }
      note(token, sign);
      small_lookalike = small_lookalike || sign.is(kLookalike | kSmall);
      if (sign.rank != kNoRank) {
        add_rank(sign);
        continue;
      }
      if (sign.is(kSuitLetter) && !letter) letter = here(text);
      add_suit(text, from.size() < token.size() || rest.empty());
    }
    const std::size_t cards = ranks_.size() + 1 - start.number;
    if (cards == 0 && !letter_apart_) letter_apart_ = letter;
    // Words such as "stack" and "так" are made of signs too.
    const bool some_suits = letter && suits_ - suits_before < cards;
    if (cards > 1 && (some_suits || small_lookalike) && token != deck_ && is_all_letters(token)) {
      refuse(msg::deck_not_a_card, start);
    }
    if (some_suits) refuse(msg::deck_suit_or_card, *letter);
  }

  // Whether the 1 that begins `from`, a part of `token`, has a suit and is no digit of a longer number.
  [[nodiscard]] bool is_ace(std::string_view token, std::string_view from) const {
    const std::string_view before = taken(token, from);
    std::string_view after = from.substr(1);
    if (is_digits(after.substr(0, 1)) || (!before.empty() && is_digits(before.substr(before.size() - 1))))
      return false;
    const Sign next = take_sign(after);
    return waiting_suit_ || (next.suit && next.rank == kNoRank);
  }

  // In a deck T is a ten beside 10 too.
  void note(std::string_view token, const Sign& sign) { spelling_.note(token, sign.traits & ~kTenInDigits); }

  void add_rank(const Sign& sign) {
    ranks_.push_back(static_cast<std::uint8_t>(sign.rank));
    last_lacks_suit_ = true;
    if (waiting_suit_ && sign.is(kWholeCard)) refuse(msg::deck_suit_without_rank, *waiting_suit_);
    if (waiting_suit_ || sign.is(kWholeCard)) give_suit();
  }

  // A suit goes to the rank before it, if it may and that has none, or else to the next.
  void add_suit(std::string_view text, bool may_follow) {
    if (waiting_suit_) refuse(msg::deck_suit_without_rank, *waiting_suit_);
    if (may_follow && last_lacks_suit_) {
      give_suit();
    } else {
      waiting_suit_ = here(text);
    }
  }

  void give_suit() {
    ++suits_;
    first_has_suit_ = first_has_suit_ || ranks_.size() == 1;
    last_lacks_suit_ = false;
    waiting_suit_.reset();
  }

  std::string_view deck_;
  std::vector<std::uint8_t>& ranks_;
  Spelling spelling_;
  std::size_t tokens_ = 0;
  std::size_t suits_ = 0;  // how many of the cards have one
  bool first_has_suit_ = false, last_lacks_suit_ = false;
  std::optional<Place> waiting_suit_;  // for the rank that follows it
  std::optional<Place> letter_apart_;  // the first suit letter that is a token of its own
  std::optional<Place> number_;        // the first token that may be the number of one card
  bool in_groups_ = false;             // some other token is several cards
};

}  // namespace

void read_ranks(std::string_view deck, std::vector<std::uint8_t>& ranks) {
  ranks.resize(deck.size());
  if (!read_plain_ranks(deck, ranks.data())) DeckReader(deck, ranks).read();
}

}  // namespace faceup::core
