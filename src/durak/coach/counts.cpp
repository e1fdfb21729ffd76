#include "durak/coach/counts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "cards/print.hpp"
#include "durak/rules/card_sets.hpp"
#include "messages/reasons.hpp"

namespace faceup::core::durak {
namespace {

// Three ways to say whether the other player has a card for some purpose.
struct Wording {
  const Phrase<1>* surely;
  const Phrase<0>* never;
  const Phrase<3>* perhaps;
};

constexpr Wording kCover{&msg::count_cover_sure, &msg::count_cover_never, &msg::count_cover};
constexpr Wording kThrow{&msg::count_throw_sure, &msg::count_throw_never, &msg::count_throw};
constexpr Wording kTransfer{&msg::count_transfer_sure, &msg::count_transfer_never, &msg::count_transfer};
constexpr Wording kThrowAtTable{&msg::count_any_throw_sure, &msg::count_any_throw_never,
                                &msg::count_any_throw};

Message counted(const View& view, const SeenHand& hand, CardSet cards, const Wording& wording) {
  const CardSet candidates = cards & view.unseen();
  const bool holds_all = hand.hidden() == view.unseen().size();
  const CardSet held = (cards & hand.shown) | (holds_all ? candidates : CardSet{});
  if (!held.empty()) return (*wording.surely)(shown(held));
  const double chance = chance_of_any(view, hand, cards);
  if (chance == 0) return (*wording.never)();
  // Rounding must not make it look certain.
  const long percent = chance == 1 ? 100 : std::clamp(std::lround(100 * chance), 1L, 99L);
  return (*wording.perhaps)(percent, candidates.size(), view.unseen().size());
}

// What the defender can do about cards that attack him.
void add_answers(const View& view, const Move& move, std::vector<Argument>& remarks) {
  const CardSet trumps = trumps_of(view.trump);
  const CardSet open = view.table.open() | move.cards;
  const Seat defender = view.after(move.verb == Verb::kTransfer ? 0 : view.attacker);
  const SeenHand& his = view.seen.at(defender);
  // Whatever covers it, he needs a cover for the card that has the fewest.
  Card hardest = open.lowest();
  for (const Card card : open) {
    if (chance_of_any(view, his, covers_of(card, trumps)) <
        chance_of_any(view, his, covers_of(hardest, trumps))) {
      hardest = card;
    }
  }
  const Message cover = counted(view, his, covers_of(hardest, trumps), kCover);
  remarks.emplace_back(open.size() == 1 ? cover : msg::count_for_card(shown(hardest), cover));
  const Seat next = view.after(defender);
  const Rules rules = view.rules_in_force();
  const int room =
      std::min(next == 0 ? (view.hand - move.cards).size() : view.seen.at(next).size, rules.limit);
  if (rules.transfers && view.table.covered().empty() && open.size() < room) {
    remarks.emplace_back(counted(view, his, open.whole_ranks(), kTransfer));
  }
}

// What the throwers, as one hand, can throw at a cover's rank.
void add_throws(const View& view, const Move& move, std::vector<Argument>& remarks) {
  const bool has_room =
      view.hand.size() > view.table.open().size() && view.table.attack_count() < view.rules_in_force().limit;
  if (!has_room) return;
  const CardSet new_rank = move.cards.whole_ranks() - view.table.cards().whole_ranks();
  SeenHand throwers;
  for (Seat seat = 1; seat < view.seats(); ++seat) {
    if (view.may_throw(seat))
      throwers = {throwers.size + view.seen.at(seat).size, throwers.shown | view.seen.at(seat).shown};
  }
  remarks.emplace_back(new_rank.empty()
                           ? msg::count_no_new_rank()
                           : counted(view, throwers, new_rank, view.two_left() ? kThrow : kThrowAtTable));
}

}  // namespace

double chance_of_any(const View& view, const SeenHand& hand, CardSet cards) {
  if (!(cards & hand.shown).empty()) return 1;
  const int unseen = view.unseen().size(), others = (view.unseen() - cards).size();
  double none = 1;
  for (int dealt = 0; dealt < hand.hidden(); ++dealt) {
    none *= static_cast<double>(std::max(others - dealt, 0)) / (unseen - dealt);
  }
  return 1 - none;
}

std::optional<Message> counted_remark(const View& view, const Move& move) {
  std::vector<Argument> remarks;
  const CardSet trumps = trumps_of(view.trump);
  if (const int spent = (move.cards & trumps).size(); spent > 0) {
    const int left = ((view.hand - move.cards) & trumps).size();
    remarks.emplace_back(left == 0 ? msg::count_last_trump() : msg::count_trump(left));
  }
  if (move.verb == Verb::kTake) {
    remarks.emplace_back(
        (view.two_left() ? msg::count_picks_up : msg::count_picks_up_at_table)(view.table.cards().size()));
  } else if (move.verb == Verb::kDone) {
    const CardSet kept = view.hand & view.table.cards().whole_ranks();
    if (!kept.empty()) remarks.emplace_back(msg::count_keeps(shown(kept)));
  } else if (move.verb == Verb::kCover) {
    add_throws(view, move, remarks);
  } else if (view.taking) {
    remarks.emplace_back(msg::count_gives(shown(move.cards)));
  } else {
    add_answers(view, move, remarks);
  }
  if (remarks.empty()) return std::nullopt;
  return msg::count_remarks(joined(std::move(remarks), "; "));
}

}  // namespace faceup::core::durak
