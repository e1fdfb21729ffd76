#include "cli/text/table_text.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cli/text/columns.hpp"
#include "cli/text/verdict_text.hpp"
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
using core::Argument, core::CardSet, core::Message, durak::Move, durak::Names, durak::Role, durak::Seat,
    durak::Verb, durak::View;

// As people hold them: the trumps apart.
std::string hand_text(CardSet cards, durak::Trump trump, Voice voice) {
  if (cards.empty()) return voice.say(msg::no_cards());
  const CardSet trumps = cards & durak::trumps_of(trump), plain = cards - trumps;
  return cards_text(plain, voice.style()) + (plain.empty() || trumps.empty() ? "" : "  |  ") +
         cards_text(trumps, voice.style());
}

std::string other_hand_text(const View& view, Seat seat, bool counts, Voice voice) {
  const CardSet known = counts ? view.surely_held(seat) : CardSet{};
  const int size = view.seen.at(seat).size;
  if (known.size() == size) return hand_text(known, view.trump, voice);
  return voice.say(known.empty() ? msg::cards_count(size) : msg::play_cards_among(size, shown(known)));
}

Message choices(const View& view, const Names& names) {
  CardSet cards, transfers;
  for (const Move& move : legal_moves(view)) (move.verb == Verb::kTransfer ? transfers : cards) |= move.cards;
  if (view.table.empty())
    return view.at_table() ? msg::play_ask_lead_at(names[view.defender]) : msg::play_ask_lead();
  if (view.role() == Role::kAttacker) {
    return view.taking ? msg::play_ask_throw_at_take(shown(cards), name_in_play(view.defender, names))
                       : msg::play_ask_throw(shown(cards));
  }
  if (transfers.empty()) return cards.empty() ? msg::play_ask_take() : msg::play_ask_cover(shown(cards));
  return cards.empty() ? msg::play_ask_transfer(shown(transfers))
                       : msg::play_ask_cover_or_transfer(shown(cards), shown(transfers));
}

Message status_of(const View& view, Seat seat) {
  if (const std::optional<Message> task = task_of(view, seat)) return *task;
  if (!view.may_throw(seat)) return msg::play_waits();
  return view.passed.at(seat) ? msg::play_has_passed() : msg::play_may_throw();
}

}  // namespace

std::optional<Message> task_of(const durak::Scene& scene, Seat seat) {
  if (seat == scene.defender) return scene.taking ? msg::task_takes() : msg::task_defends();
  return seat == scene.attacker ? std::optional(msg::task_attacks()) : std::nullopt;
}

Argument name_in_play(Seat seat, const Names& names) {
  if (seat == 0) return msg::review_you();
  return names.empty() ? Argument(msg::review_faceup()) : names[seat];
}

std::string table_text(const View& view, const Names& names, bool counts, Voice voice) {
  const std::optional<core::Card> face_up = view.stock.front();
  const std::string trump = durak::to_text(view.trump, voice.style());
  std::vector<Row> rows{
      {voice.say(msg::label_trump()), view.trump ? trump + ' ' + voice.say(name_of(*view.trump)) : trump},
      {voice.say(msg::label_stock()),
       voice.say(face_up ? msg::hint_stock(view.stock_size, shown(*face_up)) : msg::no_cards())}};
  for (Seat seat = 1; seat < view.seats(); ++seat) {
    std::string hand = other_hand_text(view, seat, counts, voice);
    if (view.at_table())
      hand =
          voice.say(view.out.at(seat) ? msg::play_out() : msg::hint_with_remark(hand, status_of(view, seat)));
    if (names.empty() || !names[seat].empty())
      rows.push_back({name_in_play(seat, names).in(voice.language, voice.style()), hand});
  }
  if (!view.table.empty())
    rows.push_back({voice.say(msg::label_table()), to_text(view.table, voice.style())});
  rows.push_back({voice.say(msg::review_you()), hand_text(view.hand, view.trump, voice)});
  return '\n' + columns(rows, "  ") + '\n' + voice.line(choices(view, names));
}

std::string roles_text(const View& view, const Names& names, Voice voice) {
  if (view.attacker == 0) return voice.line(msg::play_you_attack_him(names[view.defender]));
  return voice.line(view.defender == 0 ? msg::play_attacks_you(names[view.attacker])
                                       : msg::play_attacks(names[view.attacker], names[view.defender]));
}

std::string move_text(const View& before, std::span<const Move> steps, const Names& names, Voice voice) {
  return name_in_play(before.player_of(steps.front().verb), names).in(voice.language, voice.style()) + ": " +
         to_text(steps, before.taking, voice.style());
}

std::string round_end_text(const View& before, const View& after, const Names& names, Voice voice) {
  const CardSet table = before.table.cards();
  std::vector<Argument> news{msg::play_discarded(table.size())};
  if (before.taking)
    news = {before.defender == 0 ? msg::play_you_pick_up(shown(table))
                                 : msg::play_picks_up(name_in_play(before.defender, names), shown(table))};
  if (const CardSet drawn = after.hand - before.hand - table; !drawn.empty()) {
    news.emplace_back(msg::play_you_draw(shown(drawn)));
  }
  for (const Seat seat : core::api::others_of(before)) {
    const int taken = before.taking && seat == before.defender ? table.size() : 0;
    const int size = after.seen.at(seat).size, drawn = size - before.seen.at(seat).size - taken;
    if (drawn > 0) news.emplace_back(msg::play_draws(name_in_play(seat, names), drawn));
    if (size == 0 && after.at_table()) news.emplace_back(msg::play_is_out(names[seat]));
  }
  if (after.at_table() && after.hand.empty() && !before.out[0]) news.emplace_back(msg::play_you_are_out());
  return "  " + joined(std::move(news), " ").in(voice.language, voice.style()) + '\n';
}

std::string unseen_text(const View& view, Voice voice) {
  const CardSet unseen = core::api::unplaced(view);
  if (unseen.empty()) return voice.line(msg::play_all_seen());
  std::string text = voice.line(msg::play_unseen(unseen.size()));
  for (int suit = 0; suit < core::kSuitCount; ++suit) {
    const CardSet cards = unseen & CardSet::of_suit(static_cast<core::Suit>(suit));
    if (!cards.empty()) text += "  " + cards_text(cards, voice.style()) + '\n';
  }
  return text;
}

std::string short_advice_text(const core::api::Advice& advice, bool counts, Voice voice) {
  constexpr std::size_t kShown = 5;
  std::vector<Row> rows;
  for (const durak::ScoredMove& scored : advice.moves) {
    if (rows.size() == kShown) break;
    const std::optional<Message> remark =
        counts && advice.reasons.empty() ? counted_remark(advice.mover.view, scored.move) : std::nullopt;
    rows.push_back({to_text(scored.move, advice.mover.view.taking, voice.style()),
                    score_text(scored.score, scored.exact, voice), remark ? voice.say(*remark) : ""});
  }
  return with_reasons(columns(rows, "  "), advice.reasons, voice);
}

}  // namespace faceup::cli
