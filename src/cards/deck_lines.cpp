#include "cards/deck_lines.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "cards/deck_reader.hpp"
#include "messages/reading.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core {
namespace {

constexpr std::size_t kFewestCards = 4;

enum class Shape : std::uint8_t { kCard, kDeck, kNeither };

Shape shape_of(std::string_view text) {
  constexpr std::size_t kLongestCard = 80;  // bytes
  if (text.size() > kLongestCard || equal_ignoring_case(text, "JOKER")) return Shape::kDeck;
  std::vector<std::uint8_t> ranks;
  try {
    read_ranks(text, ranks);
  } catch (const InputError&) {
    return Shape::kNeither;
  }
  if (ranks.size() == 1) return Shape::kCard;
  return ranks.size() >= kFewestCards ? Shape::kDeck : Shape::kNeither;
}

InputError stray_line(const DeckLines::Deck& line) {
  return InputError(msg::deck_column_broken(quote(line.text)), line.line_number);
}

}  // namespace

std::string_view deck_content(std::string_view line) {
  check_encoding(line);
  const std::string_view before = take_until(line, '#');
  while (!line.empty()) {
    std::string_view comment = take_until(line, '#');
    const std::string_view word = take_word(comment);
    if (option_name(word)) throw InputError(msg::deck_options_in_comment(quote(word)));
  }
  return trim(before);
}

std::optional<DeckLines::Item> DeckLines::next() {
  std::optional<Item> item = unread_ ? std::exchange(unread_, {}) : next_line();
  Deck* const deck = item ? std::get_if<Deck>(&*item) : nullptr;
  const Shape shape = deck != nullptr ? shape_of(deck->text) : Shape::kDeck;
  if (shape == Shape::kCard) return column_from(std::move(*deck));
  before_.reset();
  if (shape == Shape::kNeither) before_ = *deck;
  return item;
}

std::optional<DeckLines::Item> DeckLines::next_line() {
  after_empty_line_ = false;
  while (const std::optional<std::string_view> line = lines_.next()) {
    // Rules that cannot be heeded would spoil every answer after them, so they end the run.
    const bool comment = content(*line).empty();
    try {
      const std::string_view text = deck_content(*line);
      if (!comment) return Deck{std::string(text), lines_.line_number()};
    } catch (const InputError& error) {
      if (comment) throw error.at_line(lines_.line_number());
      return error.at_line(lines_.line_number());
    }
    after_empty_line_ = true;
  }
  return std::nullopt;
}

// A line that may be a mistyped card spoils its whole column: the rest would be another shoe.
DeckLines::Item DeckLines::column_from(Deck first) {
  std::optional<InputError> fault;
  if (before_ && !after_empty_line_) fault = stray_line(*before_);
  before_.reset();
  std::vector<std::size_t> parts{1};  // their cards, between the empty lines
  while ((unread_ = next_line())) {
    const Deck* const line = std::get_if<Deck>(&*unread_);
    const Shape shape = line != nullptr ? shape_of(line->text) : Shape::kNeither;
    if (shape == Shape::kDeck) break;
    if (!fault && shape != Shape::kCard)
      fault = line != nullptr ? stray_line(*line) : std::get<InputError>(*unread_);
    if (fault) continue;
    first.text.append(" ").append(line->text);
    if (first.text.size() > kMaxLineBytes) throw InputError(msg::line_too_long(), first.line_number);
    if (after_empty_line_) parts.push_back(0);
    ++parts.back();
  }
  if (fault) return *fault;
  const auto is_shoe = [](std::size_t cards) { return cards >= kFewestCards; };
  if (std::count_if(parts.begin(), parts.end(), is_shoe) > 1) {
    return InputError(msg::deck_column_with_gap(first.line_number), first.line_number);
  }
  return first;
}

}  // namespace faceup::core
