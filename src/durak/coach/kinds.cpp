#include "durak/coach/kinds.hpp"

#include "durak/rules/card_sets.hpp"
#include "messages/coach.hpp"

namespace faceup::core::durak {
namespace {

constexpr Kind kEnding{"ending", &msg::kind_ending};
constexpr Kind kWrongTransfer{"transfer", &msg::kind_transfer};
constexpr Kind kCovered{"cover_instead_of_take", &msg::kind_cover_instead_of_take};
constexpr Kind kTook{"take_instead_of_cover", &msg::kind_take_instead_of_cover};
constexpr Kind kTrumpSpent{"trump_spent", &msg::kind_trump_spent};
constexpr Kind kTrumpKept{"trump_kept", &msg::kind_trump_kept};
constexpr Kind kWrongCover{"cover", &msg::kind_cover};
constexpr Kind kThrowTooMany{"throw_too_many", &msg::kind_throw_too_many};
constexpr Kind kThrowMissed{"throw_missed", &msg::kind_throw_missed};
constexpr Kind kWrongThrow{"throw", &msg::kind_throw};
constexpr Kind kWrongLead{"lead", &msg::kind_lead};

}  // namespace

const std::vector<const Kind*>& all_kinds() {
  static const std::vector kKinds{&kEnding,      &kWrongTransfer, &kCovered,    &kTook,
                                  &kTrumpSpent,  &kTrumpKept,     &kWrongCover, &kThrowTooMany,
                                  &kThrowMissed, &kWrongThrow,    &kWrongLead};
  return kKinds;
}

const Kind& kind_of(const Choice& choice, const Verdict& verdict) {
  if (verdict.solved) return kEnding;
  const Verb played = choice.steps.front().verb, better = verdict.better.front().verb;
  if (played == Verb::kTransfer || better == Verb::kTransfer) return kWrongTransfer;
  if (played == Verb::kTake) return kTook;
  if (better == Verb::kTake) return kCovered;
  const CardSet spent = cards_of(choice.steps), due = cards_of(verdict.better);
  if (played == Verb::kDone || (played == Verb::kThrow && spent.size() < due.size())) return kThrowMissed;
  const CardSet trumps = trumps_of(choice.view().trump);
  if ((spent & trumps).size() > (due & trumps).size()) return kTrumpSpent;
  if ((spent & trumps).size() < (due & trumps).size()) return kTrumpKept;
  if (played == Verb::kThrow) return spent.size() > due.size() ? kThrowTooMany : kWrongThrow;
  return played == Verb::kCover ? kWrongCover : kWrongLead;
}

}  // namespace faceup::core::durak
