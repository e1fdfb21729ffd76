#include "durak/player/learnt/layout_features.hpp"

#include "durak/player/learnt/family.hpp"

namespace faceup::core::durak::learnt {
namespace {

// Of a larger stock the critic is told neither the order nor the last draw. That is luck, which no move
// changes, and would be noise in all that is learnt from the critic.
constexpr int kOrderedStock = 3;

// The counts of each family are named where it is used.
using StockCount = Family<0, 26>;
using LastCard = Family<StockCount::kEnd, 2, kRanks>;
using LayoutRules = Family<LastCard::kEnd, 2, 7>;
using LayoutPack = Family<LayoutRules::kEnd, 3, 2, 2>;

// Of two players.
using HeldCard = Family<LayoutPack::kEnd, 2, kPeriods, 2, kRanks, 3>;
using HeldCardRivals = Family<HeldCard::kEnd, 2, 2, 2, 4, 3, 2, 2, 2>;
using LateCard = Family<HeldCardRivals::kEnd, 2, 2, 4, 3, 3, 3>;
using HeldRanks = Family<LateCard::kEnd, 2, 2, 8, 4>;
using StockCard = Family<HeldRanks::kEnd, kOrderedStock + 1, 2, kRanks, 2>;
using SuitShares = Family<StockCard::kEnd, 2, 5, 5, 4>;
using BothSizes = Family<SuitShares::kEnd, 2, 12, 12>;
using BothDraws = Family<BothSizes::kEnd, 2, 5, 5>;
static_assert(BothDraws::kEnd <= ForTwo::Critic::kFeatures);

// Of one seat among more.
using SeatCard = Family<LayoutPack::kEnd, kPeriods, 2, kRanks, 3>;
using SeatCardRivals = Family<SeatCard::kEnd, kPeriods, 2, 4, kAnswers, 3, 2>;
using SeatCover = Family<SeatCardRivals::kEnd, 2, 2, 4, kAnswers, 2>;
using ComingCard = Family<SeatCover::kEnd, kPeriods, 2, 3, kAnswers, 3, 2>;
using NextCard = Family<ComingCard::kEnd, 2, 2, kRanks>;
using SeatSize = Family<NextCard::kEnd, kPeriods, kPlaces, 14>;
using SeatRanks = Family<SeatSize::kEnd, kPeriods, 3, 7, 4>;
using SeatNeighbours = Family<SeatRanks::kEnd, kPeriods, 8, 8>;
using SeatTurn = Family<SeatNeighbours::kEnd, 4, kMostPlayers, 13>;
using SeatRules = Family<SeatTurn::kEnd, 4, kPlaces, 2, 2>;
using SeatDraw = Family<SeatRules::kEnd, 2, 5>;
static_assert(SeatDraw::kEnd <= ForTables::Critic::kFeatures);

class Description {
 public:
  Description(const GameState& layout, CardSet stock, Features& features)
      : layout_(layout),
        features_(features),
        trumps_(trumps_of(layout.trump)),
        stock_(layout.stock.size() > kOrderedStock ? stock : layout.stock.cards()),
        period_(period(layout, layout.stock.size())) {
    const Rules rules = layout.rules_in_force();
    features.add(StockCount::row(layout.stock.size()));
    if (!layout.stock.empty())
      features.add(LastCard::row(layout.stock.size() > 4, from_ace(layout.stock.last())));
    features.add(LayoutRules::row(rules.transfers, layout.room_for(Role::kAttacker)));
    features.add(
        LayoutPack::row(pack_number(layout.rules.pack), rules.both_out == BothOut::kDraw, rules.limit > 6));
  }

  void add_both() {
    const CardSet attacker = hand(layout_.attacker), defender = hand(layout_.defender);
    add_one_of_two(true, attacker, defender);
    add_one_of_two(false, defender, attacker);
    add_stock(attacker);
    for (int suit = 0; suit < kSuitCount; ++suit) {
      const CardSet cards = CardSet::of_suit(static_cast<Suit>(suit));
      features_.add(SuitShares::row(cards == trumps_, (attacker & cards).size(), (defender & cards).size(),
                                    (stock_ & cards).size()));
    }
    features_.add(BothSizes::row(period_ > 0, attacker.size(), defender.size()));
    features_.add(BothDraws::row(period_ > 1, due(layout_.attacker), due(layout_.defender)));
  }

  void add_seat(Seat seat) {
    const CardSet own = hand(seat), next = hand(layout_.after(seat)), previous = hand(before(layout_, seat));
    const CardSet others = layout_.cards() - own;
    const int place = place_of(layout_, seat), company = layout_.players_left() - 3;
    const bool early = period_ > 1;
    CardSet stoppable;
    for (const Card card : own) {
      const int reply = answer(card, next, trumps_);
      if (reply < 2) stoppable.insert(card);
      features_.add(SeatCard::row(period_, is_trump(card), from_ace(card), count_rank(card, own) - 1));
      features_.add(SeatCardRivals::row(period_, is_trump(card), count_higher(card, others), reply, place,
                                        count_rank(card, own) - 1));
      const CardSet throws = CardSet::of_rank(card.rank()) & (others - stock_);
      features_.add(
          SeatCover::row(early, is_trump(card), throws.size(), worst_answer(card, own, throws), place == 1));
    }
    for (const Card card : previous) {
      features_.add(ComingCard::row(period_, is_trump(card), rank_class(card), answer(card, own, trumps_),
                                    place, count_rank(card, previous) - 1));
    }
    for (const Card card : next) features_.add(NextCard::row(early, is_trump(card), from_ace(card)));

    int turn = 0;
    for (Seat each = layout_.attacker; each != seat; each = layout_.after(each)) ++turn;
    features_.add(SeatSize::row(period_, place, own.size()));
    features_.add(SeatRanks::row(period_, place, count_ranks(own), count_ranks(stoppable)));
    features_.add(SeatNeighbours::row(period_, next.size(), previous.size()));
    features_.add(SeatTurn::row(company, turn, layout_.stock.size()));
    features_.add(SeatRules::row(company, place, layout_.rules.throwers, layout_.rules.transfers));
    features_.add(SeatDraw::row(period_ > 2, due(seat)));
  }

 private:
  [[nodiscard]] bool is_trump(Card card) const { return trumps_.contains(card); }
  [[nodiscard]] CardSet hand(Seat seat) const { return layout_.hands[seat] - stock_; }
  [[nodiscard]] int due(Seat seat) const { return (layout_.hands[seat] & stock_).size(); }

  // To the throws that a cover with `card` lets in, from the rest of its hand.
  [[nodiscard]] int worst_answer(Card card, CardSet own, CardSet throws) const {
    int worst = 0;
    for (const Card thrown : throws) worst = std::max(worst, answer(thrown, own - CardSet{card}, trumps_));
    return worst;
  }

  void add_stock(CardSet attacker) {
    if (layout_.stock.size() > kOrderedStock) {
      for (const Card card : period_ > 1 ? stock_ & trumps_ : stock_)
        features_.add(StockCard::row(kOrderedStock, is_trump(card), from_ace(card), period_ > 1));
      return;
    }
    for (int depth = 0; depth < layout_.stock.size(); ++depth) {
      const Card card = layout_.stock[depth];
      features_.add(StockCard::row(depth, is_trump(card), from_ace(card), count_rank(card, attacker)));
    }
  }

  void add_one_of_two(bool attacks, CardSet own, CardSet other_hand) {
    const CardSet ranks = own.whole_ranks();
    CardSet unstoppable;
    for (const Card card : own) {
      const CardSet higher = higher_in_suit(card) & other_hand;
      if (higher.empty()) unstoppable.insert(card);
      // No plain cover; or one, or several, that all allow a throw; or one that does not.
      const int covers = (higher - ranks).empty() ? std::min(2, higher.size()) : 3;
      features_.add(
          HeldCard::row(attacks, period_, is_trump(card), from_ace(card), count_rank(card, own) - 1));
      features_.add(HeldCardRivals::row(attacks, period_ > 0, is_trump(card), covers,
                                        count_lower(card, other_hand), count_rank(card, other_hand),
                                        count_rank(card, own) > 1, layout_.shown.contains(card)));
      if (period_ > 1) continue;
      // Late in the game a card counts by those that are left, and by what a cover with it lets in.
      const int worst = worst_answer(card, own, other_hand & CardSet::of_rank(card.rank()));
      features_.add(LateCard::row(attacks, is_trump(card), higher.size(), count_higher(card, own),
                                  count_lower(card, other_hand), worst));
    }
    features_.add(HeldRanks::row(attacks, period_ > 0, count_ranks(own), count_ranks(unstoppable)));
  }

  const GameState& layout_;
  Features& features_;
  CardSet trumps_, stock_;
  int period_;
};

}  // namespace

Subject layout_features(const GameState& layout, Seat seat, CardSet stock) {
  Subject subject;
  Description description(layout, stock, subject.features);
  const int size = layout.stock.size();
  if (layout.two_left()) {
    subject.head = int{size > 0} + int{size > 1} + int{size > 4} + int{size > 8};
    description.add_both();
  } else {
    subject.head = period(layout, size);
    description.add_seat(seat);
  }
  return subject;
}

}  // namespace faceup::core::durak::learnt
