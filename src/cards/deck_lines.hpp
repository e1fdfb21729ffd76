#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "text/input_error.hpp"
#include "text/line_reader.hpp"

namespace faceup::core {

// The `content` of a line of blackjack. Throws InputError if it is not UTF-8, or if its comment has options,
// which would go unheeded.
std::string_view deck_content(std::string_view line);

// Finds the decks of a text: one a line, or a column with one card a line.
class DeckLines {
 public:
  struct Deck {
    std::string text;
    std::size_t line_number;
  };
  using Item = std::variant<Deck, InputError>;

  // `lines` must outlive this.
  explicit DeckLines(LineReader& lines) : lines_(lines) {}

  // Empty at the end. Only a column waits for the line after it. Throws InputError where no later
  // deck could be trusted.
  std::optional<Item> next();

 private:
  std::optional<Item> next_line();
  Item column_from(Deck first);

  LineReader& lines_;
  std::optional<Item> unread_;     // the line that ended a column
  std::optional<Deck> before_;     // the line just before, if it was neither a deck nor a card
  bool after_empty_line_ = false;  // of the line last read
};

}  // namespace faceup::core
