#pragma once

#include <optional>
#include <string_view>

#include "cards/card.hpp"
#include "cards/signs.hpp"

// Cards as people and programs write them, in signs or words: docs/input.md lists the forms. What cannot be
// read throws an InputError without a line number.
namespace faceup::core {

// Reads the cards of one Durak position, deal or record. Use a new reader for each, since it follows their
// Spelling.
class CardReader {
 public:
  // Removes the first card of `text`, which may take part of a word or several words.
  Card take(std::string_view& text);
  // The same, but a card that is already in `seen` is refused, and any other joins it.
  Card take(std::string_view& text, CardSet& seen);

  // All the cards of `text`, each taken in that way.
  CardSet cards(std::string_view text, CardSet& seen);

  // The only card of `text`.
  Card card(std::string_view text);

  // A suit, or nothing for "none" and its like.
  std::optional<Suit> trump(std::string_view text);

  // Tells of a word in the same text that is no card, such as a verb of a record.
  void note_word(std::string_view word) { spelling_.note(word, alphabet_of(word)); }

  // How this writer would write cards.
  [[nodiscard]] CardStyle style() const { return spelling_.style(); }

 private:
  Spelling spelling_;
};

// Whether `CardReader::take` would find a card.
bool starts_with_card(std::string_view text);

// Removes the first token of `text`, if that is a rank without a suit: "7", "Q", "валет".
std::optional<Rank> take_bare_rank(std::string_view& text);

}  // namespace faceup::core
