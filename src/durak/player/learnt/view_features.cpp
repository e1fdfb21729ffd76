#include "durak/player/learnt/view_features.hpp"

#include "durak/player/learnt/family.hpp"

namespace faceup::core::durak::learnt {
namespace {

enum class Stage : std::uint8_t { kLead, kDefend, kThrow, kAddToTake };
constexpr int kStages = 4;

Stage stage_of(const View& view) {
  if (view.taking) return Stage::kAddToTake;
  if (view.table.empty()) return Stage::kLead;
  return view.table.open().empty() ? Stage::kThrow : Stage::kDefend;
}

// The families of the subject. Their counts are named where they are used.
using OwnCard = Family<0, kPeriods, 2, kRanks, 3>;
using OwnCardRivals = Family<OwnCard::kEnd, 2, 2, 4, 2, 3, 3, 2>;
using KnownCard = Family<OwnCardRivals::kEnd, 2, 2, kRanks, 2, 2, 2>;
using UnseenCard = Family<KnownCard::kEnd, 2, 2, kRanks, 2, 2, 3>;
using TableCard = Family<UnseenCard::kEnd, 2, 2, kRanks>;
using SuitLengths = Family<TableCard::kEnd, kPeriods, 2, 5, 6>;
using StockSize = Family<SuitLengths::kEnd, kStages, 27>;
using HandSizes = Family<StockSize::kEnd, 2, 12, 12>;
using Draws = Family<HandSizes::kEnd, 2, 5, 5, 4>;
using FaceUpCard = Family<Draws::kEnd, 3, kRanks>;
using HiddenCards = Family<FaceUpCard::kEnd, 2, 7, 5>;
using OwnRanks = Family<HiddenCards::kEnd, 2, 8, 3>;
using RoundRules = Family<OwnRanks::kEnd, 2, 2, 7>;
using PackRules = Family<RoundRules::kEnd, 3, 2, 2>;
static_assert(PackRules::kEnd <= PolicyShape::kFeatures);

// Those of a move.
using MoveVerb = Family<0, 6, 4, kPeriods>;
using PlayedCard = Family<MoveVerb::kEnd, kPeriods, 2, kRanks, 3, 2>;
using PlayedFromSuit = Family<PlayedCard::kEnd, 2, 2, 3, 3, 3>;
using PlayedRivals = Family<PlayedFromSuit::kEnd, 2, 2, 5, 3, 4>;
using AttackReplies = Family<PlayedRivals::kEnd, 2, 4, 3, 3, 3>;
using CoverThrows = Family<AttackReplies::kEnd, 2, 3, 4, 3, 2, 2>;
using PlayedRank = Family<CoverThrows::kEnd, 2, 2, 3, 4, 2, 2>;
using CoveredCard = Family<PlayedRank::kEnd, 2, 2, 5>;
using TakenCard = Family<CoveredCard::kEnd, 2, 2, kRanks, 3>;
using CardsLeft = Family<TakenCard::kEnd, 3, 8, 6>;
static_assert(CardsLeft::kEnd <= PolicyShape::kItemFeatures);

// Those of an unseen card.
using Unseen = Family<0, kPeriods, 2, kRanks>;
using UnseenRivals = Family<Unseen::kEnd, 2, 4, 4, 3, 2>;
using ClueAge = Family<UnseenRivals::kEnd, Evidence::kKinds, 2, 9, 3>;
static_assert(ClueAge::kEnd <= BeliefShape::kItemFeatures);

}  // namespace

ViewFeatures::ViewFeatures(const View& view)
    : view_(view),
      trumps_(trumps_of(view.trump)),
      table_ranks_(view.table.cards().whole_ranks()),
      unseen_(view.unseen()),
      known_(view.opponent().shown | (view.taking ? view.table.cards() : CardSet{})),
      period_(period(view.stock_size)),
      early_(is_early(view.stock_size)) {
  if (view.knows_all() && view.opponent().hidden() > 0) {
    known_ |= unseen_;
    unseen_ = {};
  }
  using Kind = Evidence::Kind;
  for (int age = 0; age < view.opponent().evidence.size(); ++age) {
    const Evidence::Clue clue = view.opponent().evidence[age];
    if (clue.drawn_since > 3) break;
    if (clue.kind == Kind::kLedRank) continue;
    const bool strong = clue.kind != Kind::kCheaperLead && clue.drawn_since <= 1;
    // Trumps are kept back on purpose.
    if (strong) unlikely_ |= clue.kind == Kind::kCheaperCover ? clue.cards : clue.cards - trumps_;
    if (clue.kind == Kind::kTook || !strong)
      doubted_ |= clue.kind == Kind::kTook ? clue.cards : clue.cards - trumps_;
  }
  doubted_ |= unlikely_;
  if (view.opponent().hidden() > 0) likely_ = unseen_ - unlikely_;
}

Subject ViewFeatures::subject() const {
  Subject subject;
  // Early in the game moves differ by far less, and would be drowned out in a shared head.
  subject.head = static_cast<int>(stage_of(view_)) + (early_ ? kStages : 0);
  add_cards(subject.features);
  add_counts(subject.features);
  return subject;
}

void ViewFeatures::add_cards(Features& features) const {
  const CardSet hand = view_.hand, others = known_ | unseen_;
  for (const Card card : hand) {
    features.add(OwnCard::row(period_, is_trump(card), from_ace(card), count_rank(card, hand) - 1));
    features.add(OwnCardRivals::row(early_, is_trump(card), count_higher(card, unseen_),
                                    count_higher(card, known_), count_lower(card, others),
                                    count_rank(card, others), table_ranks_.contains(card)));
  }
  for (const Card card : known_) {
    features.add(KnownCard::row(early_, is_trump(card), from_ace(card), count_higher(card, hand),
                                count_rank(card, known_) - 1, table_ranks_.contains(card)));
  }
  for (const Card card : unseen_) {
    features.add(UnseenCard::row(early_, is_trump(card), from_ace(card), count_higher(card, hand),
                                 table_ranks_.contains(card),
                                 int{doubted_.contains(card)} + int{unlikely_.contains(card)}));
  }
  for (const Card card : view_.table.cards() - known_) {
    features.add(TableCard::row(view_.table.open().contains(card), is_trump(card), from_ace(card)));
  }
  for (int suit = 0; suit < kSuitCount; ++suit) {
    const CardSet cards = CardSet::of_suit(static_cast<Suit>(suit));
    features.add(SuitLengths::row(period_, cards == trumps_, (hand & cards).size(), (others & cards).size()));
  }
}

void ViewFeatures::add_counts(Features& features) const {
  const Rules rules = view_.rules_in_force();
  const bool attacks = view_.role() == Role::kAttacker;
  const int own_size = view_.hand.size(), stock = view_.stock_size;
  const int other_size = view_.opponent().size + (view_.taking ? view_.table.cards().size() : 0);
  features.add(StockSize::row(stage_of(view_), stock));
  features.add(HandSizes::row(early_, own_size, other_size));

  // If the round ended now.
  const int attacker_needs = std::max(0, rules.hand - (attacks ? own_size : other_size));
  const int defender_needs = std::max(0, rules.hand - (attacks ? other_size : own_size));
  const int left = stock - attacker_needs - defender_needs;
  features.add(Draws::row(attacks, std::min(stock, attacker_needs),
                          std::clamp(stock - attacker_needs, 0, defender_needs), std::max(0, left)));
  if (stock > 0) {
    const bool draws_it = (stock <= attacker_needs) == attacks;
    features.add(FaceUpCard::row(left > 0 ? 2 : int{draws_it}, from_ace(view_.stock[0].value_or(Card{}))));
  }
  features.add(HiddenCards::row(early_, view_.opponent().hidden(), view_.opponent().evidence.last_draw()));
  features.add(OwnRanks::row(early_, count_ranks(view_.hand), view_.seen[0].shown.size() / 2));
  const int defender_size = attacks ? view_.opponent().size : own_size;
  features.add(RoundRules::row(rules.transfers, attacks, attack_room(view_.table, defender_size, rules)));
  features.add(
      PackRules::row(pack_number(view_.rules.pack), rules.both_out == BothOut::kDraw, rules.limit > 6));
}

Features ViewFeatures::of_move(const Move& move) const {
  Features features;
  const int count = move.cards.empty() ? view_.table.attack_count() : move.cards.size();
  features.add(MoveVerb::row(move.verb, count - 1, period_));
  const CardSet rest = view_.hand - move.cards;
  features.add(CardsLeft::row(period_, count_ranks(rest), (rest & trumps_).size()));
  for (const Card card : move.cards) add_played_card(features, card, move.verb == Verb::kCover);
  if (move.verb == Verb::kCover) {
    const Card cover = move.cards.lowest();
    features.add(
        CoveredCard::row(is_trump(move.target), is_trump(cover),
                         (covers_of(move.target, trumps_) & cheaper_than(cover, trumps_) & rest).size()));
  } else if (move.verb == Verb::kTake) {
    for (const Card card : view_.table.cards()) {
      features.add(TakenCard::row(early_, is_trump(card), from_ace(card), count_rank(card, view_.hand)));
    }
  }
  return features;
}

void ViewFeatures::add_played_card(Features& features, Card card, bool covers) const {
  const CardSet hand = view_.hand, rank = CardSet::of_rank(card.rank());
  const bool trump = is_trump(card);
  features.add(PlayedCard::row(period_, trump, from_ace(card), count_rank(card, hand) - 1, covers));
  features.add(PlayedFromSuit::row(early_, trump, count_lower(card, hand), count_higher(card, hand),
                                   (cheaper_than(card, trumps_) & hand).size()));
  features.add(PlayedRivals::row(early_, trump, count_higher(card, unseen_), count_higher(card, known_),
                                 count_lower(card, unseen_ | known_)));
  features.add(PlayedRank::row(covers, view_.seen[0].shown.contains(card), count_rank(card, known_),
                               count_rank(card, unseen_), !(rank & hand & trumps_).empty(),
                               !(rank & (known_ | unseen_) & trumps_).empty()));
  if (covers) {
    // What the cover lets the attacker throw, and how much of that needs a trump or cannot be covered.
    const CardSet throws = rank & (known_ | likely_), rest = hand - CardSet{card};
    int awkward = 0;
    for (const Card thrown : throws) awkward += int{count_higher(thrown, rest) == 0};
    features.add(CoverThrows::row(early_, (throws & known_).size(), (throws & likely_).size(), awkward,
                                  table_ranks_.contains(card), (throws & trumps_).size()));
  } else {
    // The plain covers that the defender may have, and those of them that allow no further throw.
    const CardSet higher = higher_in_suit(card), quiet = higher - (hand - CardSet{card}).whole_ranks();
    features.add(AttackReplies::row(trump, (higher & likely_).size(), (higher & known_).size(),
                                    (quiet & likely_).size(), (quiet & known_).size()));
  }
}

Features ViewFeatures::of_unseen(Card card) const {
  Features features;
  features.add(Unseen::row(period_, is_trump(card), from_ace(card)));
  features.add(UnseenRivals::row(is_trump(card), count_higher(card, unseen_ | known_),
                                 count_lower(card, unseen_), count_rank(card, known_),
                                 table_ranks_.contains(card)));
  for (int age = 0; age < view_.opponent().evidence.size(); ++age) {
    const Evidence::Clue clue = view_.opponent().evidence[age];
    if (!clue.cards.contains(card)) continue;
    features.add(ClueAge::row(clue.kind, is_trump(card), clue.drawn_since, int{age > 1} + int{age > 5}));
  }
  return features;
}

}  // namespace faceup::core::durak::learnt
