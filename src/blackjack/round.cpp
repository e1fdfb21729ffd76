#include "blackjack/round.hpp"

#include <utility>

namespace faceup::core::blackjack {
namespace {

bool chose(const PlayedHand& hand, Decision decision) {
  return !hand.decisions.empty() && hand.decisions.back() == decision;
}

// Moves the cards as a plan says. Only the dealer can run out of them.
class Dealing {
 public:
  Dealing(DeckView deck, std::size_t start, const Rules& rules)
      : deck_(deck),
        rules_(rules),
        round_{start, start + rules.deal_size(), {{{deck[start], deck[start + 2]}}}, {deck[start + 1]}} {
    if (!rules.no_hole_card) round_.dealer_cards.push_back(deck[start + 3]);
  }

  Round play(const Plan& plan) && {
    if (plan.insured) round_.hands.front().decisions.push_back(Decision::kInsure);
    play_main_stake(plan);
    if (plan.insured) settle_insurance();
    for (const PlayedHand& hand : round_.hands) round_.gain += hand.gain;
    return std::move(round_);
  }

 private:
  void play_main_stake(const Plan& plan) {
    PlayedHand& first = round_.hands.front();
    if (has_natural(deck_, round_.start, rules_)) {
      deal_dealers_second();
      round_.natural = true;
      first.gain = natural_gain(Hand(first.cards), Hand(round_.dealer_cards), rules_);
    } else if (plan.steps.front() == kSurrenderStep) {
      first.decisions.push_back(Decision::kSurrender);
      first.gain = -kStake / 2;
    } else {
      play_hands(plan);
      round_.voided = !finish_dealer();
      if (!round_.voided) settle();
    }
  }

  void settle_insurance() {
    deal_dealers_second();
    round_.hands.front().gain += insurance_gain(dealer_has_natural());
  }

  void deal_dealers_second() {
    if (round_.dealer_cards.size() == 1) draw(round_.dealer_cards);
  }

  [[nodiscard]] bool dealer_has_natural() const {
    const Deck& cards = round_.dealer_cards;
    return rules_.casino() && cards.size() == 2 && is_natural(cards[0], cards[1]);
  }

  void draw(Deck& cards) { cards.push_back(deck_[round_.end++]); }

  void play_hands(const Plan& plan) {
    std::size_t current = 0;
    for (const Step step : plan.steps) {
      PlayedHand& hand = round_.hands[current];
      if (hand.cards.size() == 1) draw(hand.cards);
      if (step == kSplitStep) {
        split(current);
        continue;
      }
      finish_hand(hand, step);
      if (++current == round_.hands.size()) break;
    }
  }

  void split(std::size_t index) {
    PlayedHand& hand = round_.hands[index];
    PlayedHand second{{hand.cards.back()}};
    hand.cards.pop_back();
    hand.decisions.push_back(Decision::kSplit);
    round_.hands.insert(round_.hands.begin() + static_cast<std::ptrdiff_t>(index + 1), std::move(second));
  }

  void finish_hand(PlayedHand& hand, Step step) {
    if (step == kDoubleStep) {
      hand.decisions.push_back(Decision::kDouble);
      return draw(hand.cards);
    }
    for (Step draws = 0; draws < step; ++draws) {
      hand.decisions.push_back(Decision::kHit);
      draw(hand.cards);
    }
    const auto hands = static_cast<int>(round_.hands.size());
    const bool split_ace = hands > 1 && hand.cards.front() == kAce;
    const bool had_a_choice = split_ace ? may_split(kAce, hand.cards.back(), hands, rules_)
                                        : player_may_draw(Hand(hand.cards), rules_);
    if (had_a_choice && !charlie(hand)) hand.decisions.push_back(Decision::kStand);
  }

  [[nodiscard]] bool charlie(const PlayedHand& hand) const {
    return is_charlie(Hand(hand.cards), hand.cards.size(), rules_);
  }

  // False if the deck runs out.
  bool finish_dealer() {
    bool to_beat = false;
    for (const PlayedHand& hand : round_.hands) {
      if (charlie(hand)) deal_dealers_second();
      to_beat = to_beat || (!charlie(hand) && !Hand(hand.cards).bust());
    }
    while (to_beat && dealer_draws(Hand(round_.dealer_cards), rules_)) {
      if (round_.end == deck_.size()) return false;
      draw(round_.dealer_cards);
    }
    return true;
  }

  void settle() {
    round_.natural = dealer_has_natural();
    const int dealer = Hand(round_.dealer_cards).total();
    for (PlayedHand& hand : round_.hands) {
      const Money stake = chose(hand, Decision::kDouble) ? 2 * kStake : kStake;
      const int result = charlie(hand) ? 1 : showdown(Hand(hand.cards).total(), dealer, rules_);
      hand.gain = round_.natural ? -stake : stake * result;
    }
  }

  DeckView deck_;
  Rules rules_;
  Round round_;
};

}  // namespace

std::string_view name(Decision decision) {
  constexpr std::array<std::string_view, 6> kNames{"stand", "hit", "double", "split", "surrender", "insure"};
  return kNames[static_cast<std::size_t>(decision)];
}

Round play_round(DeckView deck, std::size_t start, const Plan& plan, const Rules& rules) {
  return Dealing(deck, start, rules).play(plan);
}

}  // namespace faceup::core::blackjack
