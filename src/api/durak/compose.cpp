#include "api/durak/compose.hpp"

#include <algorithm>
#include <vector>

#include "api/lines.hpp"
#include "api/operation.hpp"
#include "cards/reader.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/seat_names.hpp"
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
constexpr Option kOtherHands{"others", "LIST", "At a table, each further hand, clockwise"};
constexpr Option kHandNames{"names", "LIST", "The name of each hand, from the attacker's"};

// Each card after a space, in the order given.
std::string cards_part(std::string_view lines, CardReader& reader) {
  std::string text;
  while (!lines.empty()) {
    for (std::string_view line = trim(take_line(lines)); !line.empty(); line = trim(line)) {
      const bool unknown = line.starts_with('?');
      if (unknown) line.remove_prefix(1);
      text += ' ' + (unknown ? "?" : card_text(reader.take(line)));
    }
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
                            part(kGone),
                            part(kOtherHands),
                            part(kHandNames)};
  return {Json::object().add("position", compose(parts))};
}

}  // namespace

std::string compose(const PositionParts& parts) {
  CardReader reader;
  std::string text = durak::to_text(reader.trump(trim(parts.trump))) + ':';
  std::vector<std::string_view> hands{parts.attacker, parts.defender};
  for (std::string_view lines = parts.others; !lines.empty();) hands.push_back(take_line(lines));
  durak::Names names;
  for (std::string_view lines = parts.names; !lines.empty();) names.add(trim(take_line(lines)));
  for (std::size_t seat = 0; seat < std::max(hands.size(), names.all().size()); ++seat) {
    if (seat > 0) text += " /";
    if (seat < names.all().size()) text += ' ' + names.all()[seat] + ':';
    if (seat < hands.size()) text += cards_part(hands[seat], reader);
  }
  if (!parts.table.empty() || parts.taking) text += " /" + table_part(parts.table, reader);
  if (parts.taking) text += " / taking";
  if (const std::string stock = cards_part(parts.stock, reader); !stock.empty()) text += " / stock" + stock;
  if (const std::string gone = cards_part(parts.gone, reader); !gone.empty()) text += " / gone" + gone;
  return text;
}

Operation durak_compose() {
  return {.name = "durak.compose",
          .summary = "Write a position's line from its parts",
          .options = {kTrump, kAttacker, kDefender, kTable, kTaking, kStock, kGone, kOtherHands, kHandNames},
          .run = answer_compose};
}

}  // namespace faceup::core::api
