#include "api/durak/compose.hpp"

#include "api/lines.hpp"
#include "api/operation.hpp"
#include "cards/reader.hpp"
#include "durak/notation/print.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kTrump{"trump", "SUIT", "A suit (default: none)"};
constexpr Option kAttacker{"attacker", "CARDS", "The attacker's hand"};
constexpr Option kDefender{"defender", "CARDS", "The defender's hand"};
constexpr Option kTable{"table", "LIST", "Each attacking card, with its cover if it has one: 6S-8S"};
constexpr Option kTaking{"taking", "", "The defender has given up this round"};
constexpr Option kStock{"stock", "CARDS", "The stock, from its top"};
constexpr Option kGone{"gone", "CARDS", "The discards"};

// Each card after a space, in the order given.
std::string cards_part(std::string_view lines, CardReader& reader) {
  std::string text;
  while (!lines.empty()) {
    std::string_view line = trim(take_line(lines));
    if (line == "?") text += " ?";
    for (; !line.empty() && line != "?"; line = trim(line)) text += ' ' + card_text(reader.take(line));
  }
  return text;
}

std::string table_part(std::string_view lines, CardReader& reader) {
  std::string text;
  while (!lines.empty()) {
    const std::string_view line = take_line(lines);
    const std::size_t dash = line.find('-');
    text += ' ' + card_text(reader.card(line.substr(0, dash)));
    if (dash != std::string_view::npos) text += '-' + card_text(reader.card(line.substr(dash + 1)));
  }
  return text;
}

Answer answer_compose(const Arguments& arguments, Context& /*context*/) {
  const auto part = [&arguments](const Option& option) { return arguments.text(option).value_or(""); };
  const PositionParts parts{arguments.text(kTrump).value_or("none"),
                            part(kAttacker),
                            part(kDefender),
                            part(kTable),
                            arguments.flag(kTaking),
                            part(kStock),
                            part(kGone)};
  return {Json::object().add("position", compose(parts))};
}

}  // namespace

std::string compose(const PositionParts& parts) {
  CardReader reader;
  std::string text = durak::to_text(reader.trump(trim(parts.trump))) + ':';
  text += cards_part(parts.attacker, reader);
  text += " /" + cards_part(parts.defender, reader);
  if (!parts.table.empty() || parts.taking) text += " /" + table_part(parts.table, reader);
  if (parts.taking) text += " / taking";
  if (const std::string stock = cards_part(parts.stock, reader); !stock.empty()) text += " / stock" + stock;
  if (const std::string gone = cards_part(parts.gone, reader); !gone.empty()) text += " / gone" + gone;
  return text;
}

Operation durak_compose() {
  return {.name = "durak.compose",
          .summary = "Write a position's line from its parts",
          .options = {kTrump, kAttacker, kDefender, kTable, kTaking, kStock, kGone},
          .run = answer_compose};
}

}  // namespace faceup::core::api
