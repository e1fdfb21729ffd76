#include "durak/player/learnt/layout_features.hpp"

#include "durak/player/learnt/family.hpp"

namespace faceup::core::durak::learnt {
namespace {

// The counts of each family are named where it is used.
using HeldCard = Family<0, 2, kPeriods, 2, kRanks, 3>;
using HeldCardRivals = Family<HeldCard::kEnd, 2, 2, 2, 4, 3, 2, 2, 2>;
using StockCard = Family<HeldCardRivals::kEnd, 6, 2, 2, kRanks, 2>;
using FaceUpCard = Family<StockCard::kEnd, 3, kRanks>;
using SuitLengths = Family<FaceUpCard::kEnd, 2, 5, 5, 4>;
using StockSize = Family<SuitLengths::kEnd, 27>;
using HandSizes = Family<StockSize::kEnd, 2, 12, 12>;
using Draws = Family<HandSizes::kEnd, 5, 5, 4>;
using HeldRanks = Family<Draws::kEnd, 2, 2, 8, 4>;
using RoundRules = Family<HeldRanks::kEnd, 2, 7>;
using PackRules = Family<RoundRules::kEnd, 3, 2, 2>;
static_assert(PackRules::kEnd <= CriticShape::kFeatures);

// Below this depth, only the stock's trumps are looked at.
constexpr int kStockInSight = 10;

class Description {
 public:
  Description(const GameState& layout, Features& features)
      : layout_(layout),
        features_(features),
        trumps_(trumps_of(layout_.trump)),
        attacker_(layout.hands[layout.attacker]),
        defender_(layout.hands[layout.defender]),
        period_(period(layout_.stock.size())),
        early_(is_early(layout_.stock.size())) {}

  void add_hand(Role role) {
    const bool attacks = role == Role::kAttacker;
    const CardSet hand = attacks ? attacker_ : defender_, other_hand = attacks ? defender_ : attacker_;
    const CardSet ranks = hand.whole_ranks();
    CardSet unstoppable;
    for (const Card card : hand) {
      const CardSet higher = higher_in_suit(card) & other_hand;
      if (higher.empty()) unstoppable.insert(card);
      // No plain cover; or one, or several, that all allow a throw; or one that does not.
      const int covers = (higher - ranks).empty() ? std::min(2, higher.size()) : 3;
      features_.add(
          HeldCard::row(attacks, period_, is_trump(card), from_ace(card), count_rank(card, hand) - 1));
      features_.add(HeldCardRivals::row(attacks, period_ > 0, is_trump(card), covers,
                                        count_lower(card, other_hand), count_rank(card, other_hand),
                                        count_rank(card, hand) > 1, layout_.shown.contains(card)));
    }
    features_.add(HeldRanks::row(attacks, period_ > 0, count_ranks(hand), count_ranks(unstoppable)));
  }

  // Each card by who would draw it if the hands were filled now, or else by how soon it comes.
  void add_stock() {
    const Stock& stock = layout_.stock;
    const int full = layout_.rules.hand;
    const int first = std::min(stock.size(), std::max(0, full - attacker_.size()));
    const int drawn = std::min(stock.size(), first + std::max(0, full - defender_.size()));
    features_.add(Draws::row(first, drawn - first, stock.size() - drawn));
    for (int depth = 0; depth < stock.size(); ++depth) {
      const Card card = stock[depth];
      if (depth >= kStockInSight && !is_trump(card)) continue;
      const int later = depth - drawn;
      const int place =
          later < 0 ? int{depth >= first} : 2 + int{later > 0} + int{later > 2} + int{later > 5};
      const CardSet hand = place == 1 ? defender_ : attacker_;
      features_.add(StockCard::row(place, early_, is_trump(card), from_ace(card), count_rank(card, hand)));
    }
    if (stock.empty()) return;
    features_.add(FaceUpCard::row(drawn < stock.size() ? 2 : int{drawn > first}, from_ace(stock.last())));
  }

  void add_counts() {
    for (int suit = 0; suit < kSuitCount; ++suit) {
      const CardSet cards = CardSet::of_suit(static_cast<Suit>(suit));
      features_.add(SuitLengths::row(cards == trumps_, (attacker_ & cards).size(), (defender_ & cards).size(),
                                     (layout_.stock.cards() & cards).size()));
    }
    const Rules rules = layout_.rules_in_force();
    features_.add(StockSize::row(layout_.stock.size()));
    features_.add(HandSizes::row(period_ > 0, attacker_.size(), defender_.size()));
    features_.add(RoundRules::row(rules.transfers, layout_.room_for(Role::kAttacker)));
    features_.add(
        PackRules::row(pack_number(layout_.rules.pack), rules.both_out == BothOut::kDraw, rules.limit > 6));
  }

 private:
  [[nodiscard]] bool is_trump(Card card) const { return trumps_.contains(card); }

  const GameState& layout_;
  Features& features_;
  CardSet trumps_, attacker_, defender_;
  int period_;
  bool early_;
};

}  // namespace

Subject layout_features(const GameState& layout) {
  Subject subject;
  const int stock = layout.stock.size();
  subject.head = int{stock > 1} + int{stock > 4} + int{stock > 8};
  Description description(layout, subject.features);
  description.add_hand(Role::kAttacker);
  description.add_hand(Role::kDefender);
  description.add_stock();
  description.add_counts();
  return subject;
}

}  // namespace faceup::core::durak::learnt
