#include "api/blackjack/deck.hpp"

#include "api/lines.hpp"
#include "cards/deck_lines.hpp"
#include "cards/deck_reader.hpp"
#include "messages/operations.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kCardList{"cards", "LIST", "A deck as a list, in which each item must be one card"};

// Once the items are joined, 22 would pass for two twos, and "#" would end the deck.
blackjack::Deck read_card_list(std::string_view lines) {
  blackjack::Deck deck, item;
  while (!lines.empty()) {
    const std::string_view text = take_line(lines);
    try {
      read_ranks(text, item);
    } catch (const InputError&) {
      item.clear();
    }
    if (item.size() != 1) throw InputError(msg::not_one_deck_card(deck.size(), quote(text)));
    deck.push_back(item.front());
  }
  return deck;
}

std::string only_deck(std::string_view text) {
  LineReader lines(text);
  DeckLines decks(lines);
  const auto next = [&decks]() -> std::optional<DeckLines::Deck> {
    std::optional<DeckLines::Item> item = decks.next();
    if (!item) return std::nullopt;
    if (const auto* error = std::get_if<InputError>(&*item)) throw *error;
    return std::get<DeckLines::Deck>(std::move(*item));
  };
  std::optional<DeckLines::Deck> deck = next();
  if (const auto more = next()) throw InputError(msg::follows_deck(quote(more->text)), more->line_number);
  return deck ? std::move(deck->text) : "";
}

Answer answer_deck(const Arguments& arguments, Context& /*context*/) {
  const std::optional<std::string_view> list = arguments.text(kCardList);
  if (list && (arguments.has(kDeck) || arguments.has(kDecks))) {
    throw OptionError(msg::one_or_the_other(kCardList.name, arguments.has(kDeck) ? kDeck.name : kDecks.name));
  }
  return {
      Json::object().add("deck", blackjack::deck_text(list ? read_card_list(*list) : read_deck(arguments)))};
}

}  // namespace

blackjack::Deck read_deck(const Arguments& arguments) {
  const std::optional<std::uint64_t> packs = arguments.whole_number(kDecks);
  const std::optional<std::uint64_t> seed = arguments.whole_number(kShuffleSeed);
  if (!packs && !seed) return blackjack::read_deck(only_deck(arguments.required(kDeck)));
  if (!packs || !seed)
    throw OptionError(msg::decks_need_seed(arguments.name(kDecks), arguments.name(kShuffleSeed)));
  if (arguments.has(kDeck)) throw OptionError(msg::one_or_the_other(kDeck.name, kDecks.name));
  return blackjack::shuffled_packs(static_cast<int>(*packs), *seed);
}

Operation blackjack_deck() {
  return {.name = "blackjack.deck",
          .summary = "Write a deck in the clean spelling, or shuffle one",
          .input = kDeck,
          .options = {kCardList, kDecks, kShuffleSeed},
          .run = answer_deck};
}

}  // namespace faceup::core::api
