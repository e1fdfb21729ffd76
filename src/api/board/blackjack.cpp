#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/blackjack/deck.hpp"
#include "api/blackjack/rules.hpp"
#include "api/blackjack/shoe.hpp"
#include "api/operation.hpp"
#include "messages/board.hpp"
#include "text/line_reader.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {
namespace {

// The whole deck goes into the address, and every round into a phone's memory.
constexpr std::size_t kLongestDeck = 50'000;

struct BoxedDeck {
  std::size_t line;
  blackjack::Deck cards;
};

// A deck a line, up to a closing JOKER.
std::vector<BoxedDeck> read_lines(std::string_view text) {
  LineReader lines(text);
  std::vector<BoxedDeck> decks;
  std::size_t cards = 0;
  bool closed = false;
  while (const std::optional<std::string_view> line = lines.next_content()) {
    try {
      if (closed) throw InputError(msg::board_deck_after_joker(quote(*line)));
      closed = blackjack::is_joker(*line);
      if (closed) continue;
      decks.push_back({lines.line_number(), blackjack::read_deck(*line)});
    } catch (const InputError& error) {
      throw error.at_line(lines.line_number());
    }
    cards += decks.back().cards.size();
    if (cards > kLongestDeck) throw InputError(msg::board_deck_too_long(kLongestDeck));
  }
  return decks;
}

// One card is no deck, so a column of single cards can only be one.
std::vector<BoxedDeck> read_box(std::string_view text) {
  std::vector<BoxedDeck> decks = read_lines(text);
  BoxedDeck column{1, {}};
  for (const BoxedDeck& deck : decks) {
    if (deck.cards.size() != 1) return decks;
    column.cards.push_back(deck.cards.front());
  }
  return {column};
}

Json deck_json(const BoxedDeck& deck) {
  return Json::object().add("line", deck.line).add("deck", blackjack::deck_text(deck.cards));
}

Answer list_decks(const Arguments& arguments, Context& /*context*/) {
  return {Json::object().add("decks", Json::array(read_box(arguments.required(kDeck)), deck_json))};
}

Answer answer_blackjack(const Arguments& arguments, Context& /*context*/) {
  const blackjack::Rules rules = read_blackjack_rules(arguments);
  return {Json::object()
              .add("shoe", shoe_json(blackjack::solve_shoe(read_deck(arguments), rules)))
              .add("natural_pays", blackjack::money_text(rules.natural_pays))
              .add("reserve", std::to_string(rules.reserve))};
}

}  // namespace

Operation board_decks() {
  return {.name = "board.decks",
          .summary = "List the decks in the board's box, each with its line",
          .input = kDeck,
          .run = list_decks};
}

Operation board_blackjack() {
  return {.name = "board.blackjack",
          .summary = "Play a deck as a shoe, and say which rules applied",
          .input = kDeck,
          .options = blackjack_rule_options(),
          .run = answer_blackjack};
}

}  // namespace faceup::core::api
