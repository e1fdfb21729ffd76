#include "cards/reader.hpp"

#include "messages/reading.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core {
namespace {

// A whole card, if there is a rank and a suit.
Sign card_of(const Sign& rank, const Sign& suit) {
  if (rank.rank == kNoRank || !suit.suit || rank.is(kWholeCard) || suit.is(kWholeCard)) return {};
  return {rank.rank, suit.suit, static_cast<Traits>((rank.traits & ~kSuitLetter) | suit.traits | kWholeCard)};
}

// As `take_sign`, with the numbers that programs give the jack, queen, king and ace. Only a suit tells them
// from two cards, so a deck has none.
Sign take_sign_or_number(std::string_view& word) {
  if (word.size() < 2 || word[0] != '1' || word[1] < '1' || word[1] > '4') return take_sign(word);
  const Rank rank = kTen + (word[1] - '0');
  word.remove_prefix(2);
  return {rank};
}

// Removes a card in signs: "6S", "♠6" or a playing card of Unicode.
Sign take_signs(std::string_view& word) {
  const Sign first = take_sign_or_number(word);
  if (first.is(kWholeCard)) return first;
  const Sign second = take_sign_or_number(word);
  // A Russian suit comes only after the rank, so a leading т is the ace.
  if (first.rank != kNoRank || (first.is(kRussian) && !first.is(kLookalike))) return card_of(first, second);
  // "на" is a word, and no ace of hearts.
  return first.is(kLookalike) && second.is(kSmall) ? Sign{} : card_of(second, first);
}

// Whether the rest of a word is cards too. More than a pack must repeat one, and is refused for that.
bool is_run_of_cards(std::string_view word) {
  for (int count = 0; !word.empty() && count < kCardCount; ++count) {
    if (!take_signs(word).known()) return false;
  }
  return true;
}

// A rank or a suit that stands alone, as a sign or a word.
Sign meaning_of_token(std::string_view token) {
  std::string_view rest = token;
  const Sign sign = take_sign_or_number(rest);
  return rest.empty() ? sign : meaning_of_word(token);
}

// Removes a card in words: "queen of hearts", "пиковая дама", "6 ♠".
Sign take_words(std::string_view& text) {
  const Sign first = meaning_of_token(take_token(text));
  if (first.is(kWholeCard) || !first.known()) return first;
  if (first.rank == kNoRank) {
    return first.is(kRussian | kSuitLetter) ? Sign{} : card_of(meaning_of_token(take_token(text)), first);
  }
  std::string_view suit = take_token(text);
  if (equal_ignoring_case(suit, "of")) suit = take_token(text);
  return card_of(first, meaning_of_token(suit));
}

// Removes the card that begins `text`, at its first byte. If there is none, `text` is of no further use.
Sign take_card(std::string_view& text) {
  std::string_view rest = text;
  const Sign sign = take_signs(rest);
  if (sign.known()) {
    const bool ends_word = rest.empty() || rest.front() == ' ';
    if (ends_word || is_run_of_cards(leading_word(rest))) {
      text = rest;
      return sign;
    }
  }
  return take_words(text);
}

// The first token of `text`, with what only brackets or quotes part from it.
std::string_view offending_word(std::string_view text) {
  const std::string_view word = take_word(text);
  std::string_view rest = word;
  take_token(rest);
  while (!leading_word(skip_gaps(rest)).empty() && skip_gaps(rest).size() < rest.size()) take_token(rest);
  return taken(word, rest);
}

[[noreturn]] void refuse_card(std::string_view word) {
  const Sign sign = meaning_of_token(word);
  if (sign.suit && sign.rank == kNoRank) throw InputError(msg::suit_without_rank(quote(word)));
  throw InputError(msg::not_a_card(quote(word)));
}

}  // namespace

Card CardReader::take(std::string_view& text) {
  const std::string_view start = text = skip_gaps(text);
  const Sign sign = take_card(text);
  if (!sign.suit) refuse_card(offending_word(start));
  spelling_.note(taken(start, text), sign.traits);
  return {sign.rank, *sign.suit};
}

Card CardReader::take(std::string_view& text, CardSet& seen) {
  const std::string_view start = text;
  const Card card = take(text);
  if (seen.contains(card)) throw InputError(msg::repeated_card(quote(skip_gaps(taken(start, text)))));
  seen.insert(card);
  return card;
}

CardSet CardReader::cards(std::string_view text, CardSet& seen) {
  CardSet found;
  while (!(text = skip_gaps(text)).empty()) found.insert(take(text, seen));
  return found;
}

Card CardReader::card(std::string_view text) {
  std::string_view rest = text;
  const Card only = take(rest);
  if (has_token(rest)) refuse_card(text);
  return only;
}

std::optional<Suit> CardReader::trump(std::string_view text) {
  std::string_view rest = text;
  if (const Sign sign = take_sign(rest); sign.suit && !sign.is(kWholeCard) && rest.empty()) {
    spelling_.note(text, sign.traits);
    return sign.suit;
  }
  static const Vocabulary kLabel{"trump||s trump_is trumps_are is_trump are_trumps козыр|ь|и|ем|я kozır"};
  static const Vocabulary kNone{
      "none no_trump||s нет нет_козыря без_козыр|я|ей бескозырка yox yoxdur kozırsız"};
  const auto skip_label = [&] {
    if (!kLabel.take(rest)) return;
    std::string_view after = skip_gaps(rest);
    if (after.starts_with(':') || (!after.empty() && is_dash(take_character(after)))) take_token(rest);
  };
  rest = text;
  skip_label();
  Sign sign;
  bool known = kNone.take(rest).has_value();
  if (!known) {
    sign = meaning_of_token(take_token(rest));
    known = sign.suit && !sign.is(kWholeCard);
    // As in "♥ hearts".
    const Sign again = meaning_of_word(first_token(rest));
    if (again.suit == sign.suit && again.rank == kNoRank) take_token(rest);
  }
  skip_label();
  if (!known || has_token(rest)) throw InputError(msg::not_a_trump(quote(text)));
  spelling_.note(text, sign.traits | alphabet_of(text));
  return sign.suit;
}

std::optional<Rank> take_bare_rank(std::string_view& text) {
  std::string_view rest = text;
  const Sign sign = meaning_of_token(take_token(rest));
  if (sign.rank == kNoRank || starts_with_card(text)) return std::nullopt;
  text = rest;
  return sign.rank;
}

bool starts_with_card(std::string_view text) {
  text = skip_gaps(text);
  return take_card(text).known();
}

}  // namespace faceup::core
