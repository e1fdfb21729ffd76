#include "durak/notation/read.hpp"

#include "api/durak/parts.hpp"
#include "api/lines.hpp"
#include "api/operation.hpp"
#include "durak/notation/print.hpp"
#include "messages/operations.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kCard{"card", "CARD", "One card"};
constexpr Option kHand{"cards", "CARDS", "Any number of different cards"};
constexpr Option kTrumpName{"trump", "SUIT", "A suit, or none"};
constexpr Option kAnyMove{"move", "MOVE", "One move, legal or not"};

std::string clean_move(std::string_view text) {
  CardReader reader;
  const std::string line = only_line(text, msg::follows_move);
  const std::vector<durak::Move> steps = durak::read_steps(line, reader);
  if (steps.size() > 1) throw InputError(msg::not_a_single_move(quote(line)));
  return to_text(steps.front());
}

Answer answer_read(const Arguments& arguments, Context& /*context*/) {
  Json json = Json::object();
  CardSet seen;
  if (const auto text = arguments.text(kCard))
    json.add(kCard.name, card_text(CardReader().card(trim(*text))));
  if (const auto text = arguments.text(kHand))
    json.add(kHand.name, cards_json(CardReader().cards(*text, seen)));
  if (const auto text = arguments.text(kTrumpName)) {
    json.add(kTrumpName.name, durak::to_text(CardReader().trump(trim(*text))));
  }
  if (const auto text = arguments.text(kAnyMove)) json.add(kAnyMove.name, clean_move(*text));
  return {json};
}

}  // namespace

Operation durak_read() {
  return {.name = "durak.read",
          .summary = "Turn cards, a trump or a move, as people write them, into the clean spelling",
          .options = {kCard, kHand, kTrumpName, kAnyMove},
          .run = answer_read};
}

}  // namespace faceup::core::api
