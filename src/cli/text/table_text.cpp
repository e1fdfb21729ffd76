#include "cli/text/table_text.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cli/text/columns.hpp"
#include "cli/text/game_review_text.hpp"
#include "durak/coach/counts.hpp"
#include "durak/notation/print.hpp"
#include "durak/rules/card_sets.hpp"
#include "messages/durak.hpp"
#include "messages/hints.hpp"
#include "messages/reviews.hpp"
#include "messages/sitting.hpp"
#include "messages/words.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;
using core::Argument, core::CardSet, core::Message, durak::Move, durak::Role, durak::Verb, durak::View;

// As people hold them: the trumps apart.
std::string hand_text(CardSet cards, durak::Trump trump, Voice voice) {
  if (cards.empty()) return voice.say(msg::no_cards());
  const CardSet trumps = cards & durak::trumps_of(trump), plain = cards - trumps;
  return cards_text(plain, voice.style()) + (plain.empty() || trumps.empty() ? "" : "  |  ") +
         cards_text(trumps, voice.style());
}

std::string other_hand_text(const View& view, Voice voice) {
  const CardSet known = core::api::certain_in_other_hand(view);
  if (known.size() == view.opponent().size) return hand_text(known, view.trump, voice);
  return voice.say(known.empty() ? msg::cards_count(view.opponent().size)
                                 : msg::play_cards_among(view.opponent().size, shown(known)));
}

Message choices(const View& view) {
  CardSet cards, transfers;
  for (const Move& move : legal_moves(view)) (move.verb == Verb::kTransfer ? transfers : cards) |= move.cards;
  if (view.table.empty()) return msg::play_ask_lead();
  if (view.role() == Role::kAttacker) {
    return (view.taking ? msg::play_ask_throw_at_take : msg::play_ask_throw)(shown(cards));
  }
  if (transfers.empty()) return cards.empty() ? msg::play_ask_take() : msg::play_ask_cover(shown(cards));
  return cards.empty() ? msg::play_ask_transfer(shown(transfers))
                       : msg::play_ask_cover_or_transfer(shown(cards), shown(transfers));
}

std::string round_end_text(const View& before, const View& after, Voice voice) {
  const CardSet table = before.table.cards();
  const bool he_takes = before.taking && before.role() == Role::kDefender;
  const bool other_takes = before.taking && !he_takes;
  std::vector<Argument> news{msg::play_discarded(table.size())};
  if (before.taking) news = {(he_takes ? msg::play_you_pick_up : msg::play_faceup_picks_up)(shown(table))};
  if (const CardSet drawn = after.hand - before.hand - table; !drawn.empty()) {
    news.emplace_back(msg::play_you_draw(shown(drawn)));
  }
  if (const int drawn = after.opponent().size - before.opponent().size - (other_takes ? table.size() : 0);
      drawn > 0) {
    news.emplace_back(msg::play_faceup_draws(drawn));
  }
  return "  " + joined(std::move(news), " ").in(voice.language, voice.style()) + '\n';
}

}  // namespace

std::string table_text(const View& view, Voice voice) {
  const std::optional<core::Card> face_up = view.stock.front();
  const std::string trump = durak::to_text(view.trump, voice.style());
  std::vector<Row> rows{
      {voice.say(msg::label_trump()), view.trump ? trump + ' ' + voice.say(name_of(*view.trump)) : trump},
      {voice.say(msg::label_stock()),
       voice.say(face_up ? msg::hint_stock(view.stock_size, shown(*face_up)) : msg::no_cards())},
      {voice.say(msg::review_faceup()), other_hand_text(view, voice)}};
  if (!view.table.empty())
    rows.push_back({voice.say(msg::label_table()), to_text(view.table, voice.style())});
  rows.push_back({voice.say(msg::review_you()), hand_text(view.hand, view.trump, voice)});
  return '\n' + columns(rows, "  ") + '\n' + voice.line(choices(view));
}

std::string event_text(const View& before, std::span<const Move> steps, const View& after, Voice voice) {
  const Message player = before.player_of(steps.front().verb) == 0 ? msg::review_you() : msg::review_faceup();
  const std::string text = voice.say(player) + ": " + to_text(steps, before.taking, voice.style()) + '\n';
  return after.between_rounds() ? text + round_end_text(before, after, voice) : text;
}

std::string unseen_text(const View& view, Voice voice) {
  const CardSet unseen = view.unseen() - core::api::certain_in_other_hand(view);
  if (unseen.empty()) return voice.line(msg::play_all_seen());
  std::string text = voice.line(msg::play_unseen(unseen.size()));
  for (int suit = 0; suit < core::kSuitCount; ++suit) {
    const CardSet cards = unseen & CardSet::of_suit(static_cast<core::Suit>(suit));
    if (!cards.empty()) text += "  " + cards_text(cards, voice.style()) + '\n';
  }
  return text;
}

std::string short_advice_text(const core::api::Advice& advice, Voice voice) {
  constexpr std::size_t kShown = 5;
  std::vector<Row> rows;
  for (const durak::ScoredMove& scored : advice.moves) {
    if (rows.size() == kShown) break;
    const std::optional<Message> remark = counted_remark(advice.mover.view, scored.move);
    rows.push_back({to_text(scored.move, advice.mover.view.taking, voice.style()),
                    score_text(scored.score, scored.exact, voice), remark ? voice.say(*remark) : ""});
  }
  return columns(rows, "  ");
}

}  // namespace faceup::cli
