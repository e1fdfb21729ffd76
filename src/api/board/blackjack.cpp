#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "api/blackjack/deck.hpp"
#include "api/blackjack/rules.hpp"
#include "api/blackjack/shoe.hpp"
#include "api/operation.hpp"
#include "messages/board.hpp"
#include "text/line_reader.hpp"

namespace faceup::core::api {
namespace {

// The whole deck goes into the address, and every round into a phone's memory.
constexpr std::size_t kLongestDeck = 50'000;

// The box holds one deck, wherever its lines end.
blackjack::Deck read_box(std::string_view text) {
  LineReader lines(text);
  std::string joined;
  std::size_t end = 0;  // before a closing JOKER
  while (const std::optional<std::string_view> line = lines.next_content()) {
    joined.append(joined.empty() ? "" : " ").append(*line);
    if (!blackjack::is_joker(*line)) end = joined.size();
  }
  blackjack::Deck deck = blackjack::read_deck(std::string_view(joined).substr(0, end));
  if (deck.size() > kLongestDeck) throw InputError(msg::board_deck_too_long(kLongestDeck));
  return deck;
}

Answer answer_blackjack(const Arguments& arguments, Context& /*context*/) {
  const blackjack::Rules rules = read_blackjack_rules(arguments);
  return {Json::object()
              .add("shoe", shoe_json(blackjack::solve_shoe(read_box(arguments.required(kDeck)), rules)))
              .add("natural_pays", blackjack::money_text(rules.natural_pays))
              .add("reserve", std::to_string(rules.reserve))};
}

}  // namespace

Operation board_blackjack() {
  return {.name = "board.blackjack",
          .summary = "Play the deck of the board's box as a shoe, and say which rules applied",
          .input = kDeck,
          .options = blackjack_rule_options(),
          .run = answer_blackjack};
}

}  // namespace faceup::core::api
