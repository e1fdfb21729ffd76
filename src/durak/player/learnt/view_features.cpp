#include "durak/player/learnt/view_features.hpp"

#include "durak/player/learnt/family.hpp"

namespace faceup::core::durak::learnt {
namespace {

enum class Stage : std::uint8_t { kLead, kDefend, kThrow, kAddToTake };
constexpr int kStages = 4, kOdds = HandGuess::kLikelihoods;

Stage stage_of(const View& view) {
  if (view.taking) return Stage::kAddToTake;
  if (view.table.empty()) return Stage::kLead;
  return view.table.open().empty() ? Stage::kThrow : Stage::kDefend;
}

// The counts of each family are named where it is used.
using StockSize = Family<0, kStages, 26>;
using HandSizes = Family<StockSize::kEnd, 2, 12, 12>;
using DrawSizes = Family<HandSizes::kEnd, 2, 5, 5, 4>;
using FaceUpCard = Family<DrawSizes::kEnd, 3, kRanks>;
using HiddenCards = Family<FaceUpCard::kEnd, 2, 7, 5>;
using OwnRanks = Family<HiddenCards::kEnd, 2, 8, 3>;
using RoundRules = Family<OwnRanks::kEnd, 3, 2, 7>;
using PackRules = Family<RoundRules::kEnd, 3, 2, 2>;
using FirstLeader = Family<PackRules::kEnd, 3, 3>;
using SuitLengths = Family<FirstLeader::kEnd, kPeriods, 2, 5, 6>;
using TopTrumps = Family<SuitLengths::kEnd, kPeriods, 3, 3, kOdds>;
static_assert(TopTrumps::kEnd <= ForTwo::Belief::kFeatures &&
              TopTrumps::kEnd <= ForTables::Belief::kFeatures);

using OwnCard = Family<TopTrumps::kEnd, kPeriods, 2, kRanks, 3>;
using OwnCardRivals = Family<OwnCard::kEnd, 2, 2, 4, 2, 3, 3, 2>;
using OwnCardOdds = Family<OwnCardRivals::kEnd, kPeriods, 2, kOdds, 2, 2>;
using KnownCard = Family<OwnCardOdds::kEnd, 2, 2, kRanks, kAnswers, 2, 2>;
using UnseenCard = Family<KnownCard::kEnd, 2, 2, kRanks, 2, 2, 3>;
using TableCard = Family<UnseenCard::kEnd, 2, 2, 2, kRanks, 3, 2>;
using Defence = Family<TableCard::kEnd, kPeriods, 3, 4, 4>;
static_assert(Defence::kEnd <= ForTwo::Policy::kFeatures);

using Company = Family<Defence::kEnd, kPeriods, 4, kPlaces, 2>;
using NeighbourSizes = Family<Company::kEnd, 2, 8, 8>;
using OtherSizes = Family<NeighbourSizes::kEnd, kPeriods, 8, 6>;
using OtherKnownCard = Family<OtherSizes::kEnd, 2, 3, 2, 3, kAnswers, 2>;
using LaterLead = Family<OtherKnownCard::kEnd, 2, 2, kOdds, 2>;
static_assert(LaterLead::kEnd <= ForTables::Policy::kFeatures);

// How many of a suit's highest `cards` a hand holds in a row.
int top_run(CardSet hand, CardSet cards) {
  int run = 0;
  for (const Card card : cards) run = hand.contains(card) ? run + 1 : 0;
  return run;
}

}  // namespace

ViewFeatures::ViewFeatures(const View& view)
    : view_(view),
      trumps_(trumps_of(view.trump)),
      table_ranks_(view.table.cards().whole_ranks()),
      unseen_(view.unseen()),
      elsewhere_(view.rules.cards() - view.gone - view.hand - (view.taking ? CardSet{} : view.table.cards())),
      rivals_(view, view.rival(), unseen_),
      next_(view.after(0) == view.rival() ? rivals_ : HandGuess(view, view.after(0), unseen_)),
      rules_(view.rules_in_force()),
      room_(attack_room(view.table, view.seen[view.defender].size, rules_)),
      period_(period(view, view.stock_size)),
      early_(period_ > 1) {
  for (Seat seat = view.after(0); view.defender == 0 && seat != view.attacker; seat = view.after(seat)) {
    if (view.may_throw(seat)) rivals_.add(seat == view.after(0) ? next_ : HandGuess(view, seat, unseen_));
  }
  unseen_ -= rivals_.known();
}

Subject ViewFeatures::subject() const {
  Subject subject;
  // Early in the game moves differ by far less, and would be drowned out in a shared head.
  const int era = view_.two_left() ? std::min(period_, 2) : int{early_};
  subject.head = era * kStages + static_cast<int>(stage_of(view_));
  add_counts(subject.features);
  add_cards(subject.features);
  if (!view_.two_left()) add_table_of_players(subject.features);
  return subject;
}

Subject ViewFeatures::summary() const {
  Subject subject;
  subject.head = period_;
  add_counts(subject.features);
  return subject;
}

int ViewFeatures::cost_of_covering(CardSet open, CardSet hand) const {
  const std::optional<int> trumps = trumps_for_covers(open, hand, trumps_);
  return trumps ? std::min(*trumps, 2) : 3;
}

ViewFeatures::Draws ViewFeatures::draws(int own_size, int defender_size) const {
  Draws draws;
  int left = view_.stock_size;
  int* others = &draws.earlier;
  const auto draw = [&](Seat seat) {
    const int size = seat == view_.defender ? defender_size : seat == 0 ? own_size : view_.seen[seat].size;
    const int cards = std::clamp(rules_.hand - size, 0, left);
    left -= cards;
    (seat == 0 ? draws.own : *others) += cards;
    if (seat == 0) others = &draws.later;
  };
  draw(view_.attacker);
  for (Seat seat = view_.after(view_.defender); seat != view_.attacker; seat = view_.after(seat)) draw(seat);
  draw(view_.defender);
  return draws;
}

void ViewFeatures::add_counts(Features& features) const {
  const bool attacks = view_.role() == Role::kAttacker;
  const CardSet hand = view_.hand;
  const int stock = view_.stock_size;
  const int other_size = view_.opponent().size + (view_.taking ? view_.table.cards().size() : 0);
  features.add(StockSize::row(stage_of(view_), stock));
  features.add(HandSizes::row(early_, hand.size(), other_size));

  const Draws now = draws(hand.size(), attacks ? other_size : hand.size());
  const int left = stock - now.earlier - now.own - now.later;
  features.add(DrawSizes::row(attacks, now.own, now.earlier + now.later, left));
  if (stock > 0) {
    const int drawer = left > 0 ? 2 : int{now.own > 0 && now.later == 0};
    features.add(FaceUpCard::row(drawer, from_ace(view_.stock[0].value_or(Card{}))));
  }
  const Evidence& evidence = view_.opponent().evidence;
  features.add(HiddenCards::row(early_, view_.opponent().hidden(), evidence.last_draw()));
  features.add(OwnRanks::row(early_, count_ranks(hand), view_.seen[0].shown.size() / 2));
  features.add(RoundRules::row(int{view_.rules.transfers} + int{rules_.transfers}, attacks, room_));
  features.add(
      PackRules::row(pack_number(view_.rules.pack), rules_.both_out == BothOut::kDraw, rules_.limit > 6));
  if (view_.leader && evidence.drawn() < 6)
    features.add(
        FirstLeader::row(*view_.leader == view_.rival() ? 2 : int{*view_.leader != 0}, evidence.drawn() / 2));

  for (int suit = 0; suit < kSuitCount; ++suit) {
    const CardSet cards = CardSet::of_suit(static_cast<Suit>(suit));
    features.add(
        SuitLengths::row(period_, cards == trumps_, (hand & cards).size(), (elsewhere_ & cards).size()));
  }
  const CardSet trumps = trumps_ & (hand | elsewhere_);
  features.add(TopTrumps::row(period_, top_run(hand, trumps), top_run(rivals_.known(), trumps),
                              rivals_.likelihood(trumps_)));
}

void ViewFeatures::add_cards(Features& features) const {
  const CardSet hand = view_.hand, table = view_.table.cards(), open = view_.table.open();
  const CardSet known = rivals_.known() | (view_.taking ? table : CardSet{});
  for (const Card card : hand) {
    const bool trump = is_trump(card), fits = table_ranks_.contains(card);
    const int mates = count_rank(card, hand) - 1;
    features.add(OwnCard::row(period_, trump, from_ace(card), mates));
    features.add(OwnCardRivals::row(early_, trump, count_higher(card, unseen_), count_higher(card, known),
                                    count_lower(card, elsewhere_), count_rank(card, elsewhere_), fits));
    // For an attack, whether it would be covered; for a cover, whether its rank would be thrown.
    const bool defends = view_.defender == 0;
    const CardSet replies = defends ? CardSet::of_rank(card.rank()) : higher_in_suit(card);
    features.add(OwnCardOdds::row(period_, trump, rivals_.likelihood(replies), defends, fits));
  }
  for (const Card card : known) {
    features.add(KnownCard::row(early_, is_trump(card), from_ace(card), answer(card, hand, trumps_),
                                count_rank(card, known) - 1, table_ranks_.contains(card)));
  }
  for (const Card card : unseen_) {
    features.add(UnseenCard::row(early_, is_trump(card), from_ace(card), count_higher(card, hand),
                                 table_ranks_.contains(card), rivals_.doubt(card)));
  }
  for (const Card card : table - known) {
    features.add(TableCard::row(early_, open.contains(card), is_trump(card), from_ace(card),
                                count_higher(card, hand), count_rank(card, hand)));
  }
  if (stage_of(view_) == Stage::kDefend)
    features.add(Defence::row(period_, open.size() - 1, cost_of_covering(open, hand), room_));
}

void ViewFeatures::add_table_of_players(Features& features) const {
  const Seat next = view_.after(0), previous = before(view_, 0);
  const auto size = [this](Seat seat) { return view_.seen[seat].size; };
  int smallest = kCardCount;
  for (Seat seat = next; seat != 0; seat = view_.after(seat)) {
    smallest = std::min(smallest, size(seat));
    for (const Card card : view_.seen[seat].shown - rivals_.known()) {
      features.add(OtherKnownCard::row(early_, seat == next ? 0 : 1 + int{seat != previous}, is_trump(card),
                                       rank_class(card), answer(card, view_.hand, trumps_),
                                       table_ranks_.contains(card)));
    }
  }
  features.add(Company::row(period_, view_.players_left() - 3, place_of(view_, 0), view_.rules.throwers));
  features.add(NeighbourSizes::row(early_, size(next), size(previous)));
  features.add(OtherSizes::row(period_, size(view_.after(view_.defender)), smallest));
  for (const Card card : next == view_.defender ? CardSet{} : view_.hand) {
    features.add(LaterLead::row(early_, is_trump(card), next_.likelihood(higher_in_suit(card)),
                                count_rank(card, view_.hand) - 1));
  }
}

}  // namespace faceup::core::durak::learnt
