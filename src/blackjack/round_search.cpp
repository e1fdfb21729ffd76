#include "blackjack/round_search.hpp"

#include <algorithm>
#include <optional>

namespace faceup::core::blackjack {
namespace {

// A merit is a sum over the steps of a play, so merging plays takes one `max`. From the top:
//   the gain in stakes, signed | the effort, counted down, 12 bits | the plan, counted down, 7 steps of 5
//   bits
// Effort makes draws cheap and everything else dear: the plainest play has the fewest doubles, splits,
// surrenders and insurances, then the fewest draws. A void round counts as more effort than any other.
constexpr int kStepBits = 5;
constexpr int kPlanBits = kStepBits * Plan::kMostSteps;
constexpr int kGainShift = kPlanBits + 12;
constexpr std::int64_t kOneStake = std::int64_t{1} << kGainShift;
constexpr std::int64_t kOneDraw = std::int64_t{1} << kPlanBits;
constexpr std::int64_t kSpecialEffort = 128 * kOneDraw;
constexpr std::int64_t kVoidEffort = 16 * kSpecialEffort;
constexpr std::int64_t kFirstMerit = kOneStake - 1;

constexpr int plan_shift(int index) { return kPlanBits - kStepBits * (index + 1); }

// What a step takes from a merit. Before it came one step for each split and each finished hand.
constexpr std::int64_t cost(Step step, int hands, int finished) {
  const std::int64_t effort = step >= kDoubleStep ? kSpecialEffort : step * kOneDraw;
  return effort + (std::int64_t{step} << plan_shift(hands - 1 + finished));
}

constexpr std::size_t cards_after(Step step) { return step == kDoubleStep ? 3 : 2 + std::size_t{step}; }

// The gain leaves the merit here, since insurance may still change it.
Ending ending_of(std::size_t end, std::int64_t merit) {
  return {end, (merit >> kGainShift) * kStake, merit & kFirstMerit};
}

Ending with_insurance(const Ending& ending, bool dealer_has_natural) {
  return {ending.end, ending.gain + insurance_gain(dealer_has_natural), ending.merit - kSpecialEffort, true};
}

}  // namespace

Plan Ending::plan() const {
  Plan plan{.insured = insured};
  int index = 0;
  for (Step& step : plan.steps)
    step = static_cast<Step>(~merit >> plan_shift(index++) & ((1 << kStepBits) - 1));
  return plan;
}

const std::vector<Ending>& RoundSearch::endings(std::size_t start) {
  start_ = start;
  endings_.clear();
  const std::size_t next = start + rules_.deal_size();
  const DeckView deal = deck_.subspan(start, kDealSize);
  if (has_natural(deck_, start, rules_)) {
    const Money gain = natural_gain({deal[0], deal[2]}, {deal[1], deal[3]}, rules_);
    end_with_dealer({start + kDealSize, gain, kFirstMerit}, is_natural(deal[1], deal[3]));
    return endings_;
  }
  if (rules_.surrender) end_without_dealer({next, -kStake / 2, kFirstMerit - cost(kSurrenderStep, 1, 0)});
  Merits merits{};
  merits.fill(kFirstMerit);
  play_hand({1, 0, next}, deal[0], deal[2], merits);
  // Every step adds a hand or finishes one, so in this order a layer is complete when its turn comes.
  for (int hands = 1; hands <= kMostHands; ++hands) {
    for (int finished = 0; finished <= hands; ++finished) leave_layer(hands, finished);
  }
  return endings_;
}

std::vector<RoundSearch::Slot>& RoundSearch::layer(int hands, int finished) {
  return layers_[static_cast<std::size_t>(hands - 1)][static_cast<std::size_t>(finished)];
}

void RoundSearch::leave_layer(int hands, int finished) {
  std::vector<Slot>& slots = layer(hands, finished);
  for (std::size_t index = 0; index < slots.size(); ++index) {
    const Slot& slot = slots[index];
    if (!slot.reached) continue;
    Stage stage{hands, finished, start_ + rules_.deal_size() + index / kNeeds,
                static_cast<Need>(index % kNeeds)};
    if (finished == hands) {
      finish_round(stage, slot.merits);
    } else if (stage.next < deck_.size()) {
      // All split hands start with the value of the round's first card.
      const Rank second = deck_[stage.next++];
      play_hand(stage, deck_[start_], second, slot.merits);
    }
  }
  slots.clear();
}

void RoundSearch::play_hand(Stage stage, Rank first, Rank second, const Merits& merits) {
  Hand hand(first, second);
  finish_hand(stage, hand, 0, merits);
  if (may_split(first, second, stage.hands, rules_)) {
    Merits after = merits;
    for (std::int64_t& merit : after) merit -= cost(kSplitStep, stage.hands, stage.finished);
    reach({stage.hands + 1, stage.finished, stage.next, stage.need}, after);
  }
  if (stage.hands > 1 && first == kAce) return;
  for (Step draws = 1; player_may_draw(hand, rules_) && stage.next < deck_.size(); ++draws) {
    hand.add(deck_[stage.next++]);
    finish_hand(stage, hand, draws, merits);
    if (draws == 1 && may_double({first, second}, stage.hands, rules_))
      finish_hand(stage, hand, kDoubleStep, merits);
    if (is_charlie(hand, cards_after(draws), rules_)) break;
  }
}

void RoundSearch::finish_hand(Stage stage, Hand hand, Step step, const Merits& merits) {
  const std::int64_t stake = step == kDoubleStep ? 2 * kOneStake : kOneStake;
  const bool charlie = is_charlie(hand, cards_after(step), rules_);
  Merits after = merits;
  for (std::int64_t& merit : after) merit -= cost(step, stage.hands, stage.finished);
  for (std::size_t column = 0; column <= kBustColumn; ++column) {
    after[column] +=
        charlie ? stake : stake * showdown(hand.total(), kDealerStands + static_cast<int>(column), rules_);
  }
  after[kNaturalColumn] -= stake;
  const Need need = charlie ? Need::kSecondCard : hand.bust() ? Need::kNothing : Need::kPlay;
  reach({stage.hands, stage.finished + 1, stage.next, std::max(stage.need, need)}, after);
}

void RoundSearch::reach(const Stage& stage, const Merits& merits) {
  std::vector<Slot>& slots = layer(stage.hands, stage.finished);
  const std::size_t index =
      kNeeds * (stage.next - start_ - rules_.deal_size()) + static_cast<std::size_t>(stage.need);
  if (index >= slots.size()) slots.resize(index + 1);
  Slot& slot = slots[index];
  if (!slot.reached) slot = {true, merits};
  for (std::size_t column = 0; column < merits.size(); ++column) {
    slot.merits[column] = std::max(slot.merits[column], merits[column]);
  }
}

void RoundSearch::finish_round(const Stage& stage, const Merits& merits) {
  // Where the dealer does not play, his total makes no difference, so any such column will do.
  if (stage.need == Need::kNothing || (stage.need == Need::kSecondCard && !rules_.no_hole_card)) {
    return end_without_dealer(ending_of(stage.next, merits[kBustColumn]));
  }
  const bool card_left = stage.next < deck_.size();
  const bool natural = rules_.no_hole_card && card_left && is_natural(deck_[start_ + 1], deck_[stage.next]);
  if (stage.need == Need::kSecondCard) {
    if (card_left)
      end_with_dealer(ending_of(stage.next + 1, merits[natural ? kNaturalColumn : kBustColumn]), natural);
    return;
  }
  Hand dealt;
  dealt.add(deck_[start_ + 1]);
  if (!rules_.no_hole_card) dealt.add(deck_[start_ + 3]);
  std::size_t end = stage.next;
  const std::optional<Hand> dealer = play_dealer(dealt, deck_, end, rules_);
  if (!dealer) {
    const bool stood_on_the_deal = stage.next == start_ + rules_.deal_size();
    if (stood_on_the_deal) endings_.push_back({deck_.size(), 0, kFirstMerit - kVoidEffort});
    return;
  }
  const std::size_t column = std::min(static_cast<std::size_t>(dealer->total() - kDealerStands), kBustColumn);
  end_with_dealer(ending_of(end, merits[natural ? kNaturalColumn : column]), natural);
}

// Where the dealer gets two cards anyway, insurance moves none, and is taken just if it wins.
void RoundSearch::end_with_dealer(const Ending& ending, bool dealer_has_natural) {
  const bool insured = dealer_has_natural && may_insure(deck_[start_ + 1], rules_);
  endings_.push_back(insured ? with_insurance(ending, true) : ending);
}

// With no hand left to beat and no hole card, only insurance brings the dealer's second card. That moves the
// shoe on, so it can pay even where it loses.
void RoundSearch::end_without_dealer(const Ending& ending) {
  endings_.push_back(ending);
  if (!rules_.no_hole_card || !may_insure(deck_[start_ + 1], rules_) || ending.end == deck_.size()) return;
  endings_.push_back(with_insurance(ending, is_natural(kAce, deck_[ending.end])));
  ++endings_.back().end;
}

}  // namespace faceup::core::blackjack
