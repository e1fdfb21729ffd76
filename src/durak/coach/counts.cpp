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

Message counted(const View& view, CardSet cards, const Wording& wording) {
  const CardSet candidates = cards & view.unseen();
  const bool holds_all = view.hidden_in_hands() == view.unseen().size();
  const CardSet held = (cards & view.opponent().shown) | (holds_all ? candidates : CardSet{});
  if (!held.empty()) return (*wording.surely)(shown(held));
  const double chance = chance_of_any(view, cards);
  if (chance == 0) return (*wording.never)();
  // Rounding must not make it look certain.
  const long percent = chance == 1 ? 100 : std::clamp(std::lround(100 * chance), 1L, 99L);
  return (*wording.perhaps)(percent, candidates.size(), view.unseen().size());
}

// What the other player can do about cards that attack him.
void add_answers(const View& view, const Move& move, std::vector<Argument>& remarks) {
  const CardSet trumps = trumps_of(view.trump);
  const CardSet open = view.table.open() | move.cards;
  // Whatever covers it, he needs a cover for the card that has the fewest.
  Card hardest = open.lowest();
  for (const Card card : open) {
    if (chance_of_any(view, covers_of(card, trumps)) < chance_of_any(view, covers_of(hardest, trumps))) {
      hardest = card;
    }
  }
  const Message cover = counted(view, covers_of(hardest, trumps), kCover);
  remarks.emplace_back(open.size() == 1 ? cover : msg::count_for_card(shown(hardest), cover));
  const int room = std::min((view.hand - move.cards).size(), view.rules_in_force().limit);
  if (view.rules.transfers && view.table.covered().empty() && open.size() < room) {
    remarks.emplace_back(counted(view, open.whole_ranks(), kTransfer));
  }
}

// What the attacker can throw at a cover's rank.
void add_throws(const View& view, const Move& move, std::vector<Argument>& remarks) {
  const bool has_room =
      view.hand.size() > view.table.open().size() && view.table.attack_count() < view.rules_in_force().limit;
  if (!has_room) return;
  const CardSet new_rank = move.cards.whole_ranks() - view.table.cards().whole_ranks();
  remarks.emplace_back(new_rank.empty() ? msg::count_no_new_rank() : counted(view, new_rank, kThrow));
}

}  // namespace

double chance_of_any(const View& view, CardSet cards) {
  if (!(cards & view.opponent().shown).empty()) return 1;
  const int unseen = view.unseen().size(), others = (view.unseen() - cards).size();
  double none = 1;
  for (int dealt = 0; dealt < view.hidden_in_hands(); ++dealt) {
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
    remarks.emplace_back(msg::count_picks_up(view.table.cards().size()));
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
