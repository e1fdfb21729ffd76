#include "durak/notation/print.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include "messages/tables.hpp"
#include "messages/words.hpp"

namespace faceup::core::durak {
namespace {

void append(std::string& text, std::string_view word) {
  if (word.empty()) return;
  if (!text.empty()) text += ' ';
  text += word;
}

std::string pair_text(Card card, Card cover, CardStyle style) {
  return card_text(card, style) + '-' + card_text(cover, style);
}

std::string unknown_text(int count) {
  if (count == 0) return "";
  return count == 1 ? "?" : std::to_string(count) + '?';
}

std::string stock_text(const Stock& stock, CardSet hidden, CardStyle style) {
  std::string text;
  int unknown = 0;
  for (int depth = 0; depth < stock.size(); ++depth) {
    if (hidden.contains(stock[depth])) {
      ++unknown;
    } else {
      append(text, unknown_text(std::exchange(unknown, 0)));
      append(text, card_text(stock[depth], style));
    }
  }
  append(text, unknown_text(unknown));
  return text;
}

}  // namespace

std::string hand_text(CardSet hand, CardSet hidden, CardStyle style) {
  std::string text = unknown_text((hand & hidden).size());
  append(text, cards_text(hand - hidden, style));
  return text;
}

std::string sections_text(const Position& position, const Marks& marks, std::string_view turn,
                          CardStyle style) {
  std::string text = position.table.empty() ? "" : " / " + to_text(position.table, style);
  const auto add = [&](const Phrase<0>& keyword, std::string_view content) {
    text += " /";
    append(text, keyword.in(language_of(style)));
    append(text, content);
  };
  if (position.taking) add(msg::word_taking, "");
  if (!position.stock.empty()) add(msg::word_stock, stock_text(position.stock, marks.hidden, style));
  if (!marks.gone.empty()) add(msg::word_gone, cards_text(marks.gone, style));
  if (!marks.shown.empty()) add(msg::word_shown, cards_text(marks.shown, style));
  if (!turn.empty()) add(msg::word_turn, turn);
  return text;
}

std::string to_text(Trump trump, CardStyle style) {
  if (trump) return std::string(suit_text(*trump, style));
  return std::string(msg::word_none.in(language_of(style)));
}

std::string to_text(const Table& table, CardStyle style) {
  std::string text;
  for (const Card card : table.covered()) append(text, pair_text(card, table.cover_of(card), style));
  append(text, cards_text(table.open(), style));
  return text;
}

std::string to_text(const Stock& stock, CardStyle style) { return stock_text(stock, {}, style); }

std::string to_text(const Position& position, CardStyle style) { return to_text(position, CardSet{}, style); }

std::string to_text(const Position& position, CardSet gone, CardStyle style) {
  std::string text = to_text(position.trump, style) + ':';
  append(text, cards_text(position.attacker, style));
  append(text, "/");
  append(text, cards_text(position.defender, style));
  return text + sections_text(position, {.gone = gone}, "", style);
}

std::string annotated_text(const Position& position, const GameRules& rules, CardSet gone, CardStyle style) {
  return to_text(position, gone, style) + full_rules_comment(rules);
}

std::string to_text(const Move& move, CardStyle style) {
  return to_text(std::span<const Move>(&move, 1), style);
}

std::string to_text(std::span<const Move> steps, CardStyle style) {
  std::string text(word_for(steps.front().verb, style));
  for (const Move& step : steps) {
    append(text, step.verb == Verb::kCover ? pair_text(step.target, step.cards.lowest(), style)
                                           : cards_text(step.cards, style));
  }
  return text;
}

std::string to_text(std::span<const Move> steps, bool taking, CardStyle style) {
  if (!taking || steps.front().verb != Verb::kDone) return to_text(steps, style);
  return std::string(msg::verb_done_at_take.in(language_of(style)));
}

Argument shown(const Table& table) {
  return Argument([table](Language, CardStyle style) { return to_text(table, style); });
}

Argument shown(const Position& position) {
  return Argument([position](Language, CardStyle style) { return to_text(position, style); });
}

Argument shown(const Move& move, bool taking) {
  return Argument([move, taking](Language, CardStyle style) { return to_text(move, taking, style); });
}

std::string_view word_for(Verb verb, CardStyle style) {
  constexpr std::array kVerbs{&msg::verb_lead,     &msg::verb_throw, &msg::verb_cover,
                              &msg::verb_transfer, &msg::verb_take,  &msg::verb_done};
  return kVerbs.at(static_cast<std::size_t>(verb))->in(language_of(style));
}

std::string_view word_for(Role role) { return word_for(as_winner(role)); }

std::string_view word_for(Winner winner) {
  constexpr std::array<std::string_view, 4> kWinners{"attacker", "defender", "draw", "unknown"};
  return kWinners.at(static_cast<std::size_t>(winner));
}

}  // namespace faceup::core::durak
