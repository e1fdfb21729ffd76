#include "durak/player/learnt/hand_guess.hpp"

#include <algorithm>

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak::learnt {

HandGuess::HandGuess(const View& view, Seat seat, CardSet unseen)
    : known_(view.seen[seat].shown), hidden_(view.seen[seat].hidden()) {
  if (hidden_ == 0) return;
  if (hidden_ == unseen.size()) {
    known_ |= unseen;
    hidden_ = 0;
    return;
  }
  using Kind = Evidence::Kind;
  const Evidence& evidence = view.seen[seat].evidence;
  // Trumps are kept back on purpose.
  const CardSet trumps = trumps_of(view.trump);
  possible_ = likely_ = clear_ = unseen;
  for (int age = 0; age < evidence.size(); ++age) {
    const Evidence::Clue clue = evidence[age];
    if (clue.drawn_since > 3) break;
    if (clue.kind == Kind::kLedRank) continue;
    if (clue.kind != Kind::kCheaperLead && clue.drawn_since <= 1)
      likely_ -= clue.kind == Kind::kCheaperCover ? clue.cards : clue.cards - trumps;
    clear_ -= clue.kind == Kind::kTook ? clue.cards : clue.cards - trumps;
  }
  clear_ = clear_ & likely_;
  total_ = std::max(weight_of(unseen), hidden_);
}

void HandGuess::add(const HandGuess& other) {
  known_ |= other.known_;
  possible_ |= other.possible_;
  likely_ |= other.likely_;
  clear_ |= other.clear_;
  hidden_ += other.hidden_;
  total_ = std::max(weight_of(possible_), hidden_);
}

}  // namespace faceup::core::durak::learnt
