// The features of a view's moves and unseen cards.
#include "durak/player/learnt/family.hpp"
#include "durak/player/learnt/view_features.hpp"

namespace faceup::core::durak::learnt {
namespace {

constexpr int kVerbs = 6, kLikely = HandGuess::kLikelihoods;

// Those of a move. The counts of each family are named where it is used.
using MoveVerb = Family<0, kVerbs, 4, kPeriods>;
using CardsLeft = Family<MoveVerb::kEnd, kPeriods, 8, 6>;
using PlayedCard = Family<CardsLeft::kEnd, kPeriods, 2, kRanks, 3, 2>;
using PlayedFromSuit = Family<PlayedCard::kEnd, 2, 2, 3, 3, 3>;
using PlayedRivals = Family<PlayedFromSuit::kEnd, 2, 2, 5, 3, 4>;
using PlayedRank = Family<PlayedRivals::kEnd, 2, 2, 3, 4, 2, 2>;
using AttackReplies = Family<PlayedRank::kEnd, 2, 2, kLikely, kLikely, 3>;
using FollowUp = Family<AttackReplies::kEnd, 2, 2, kLikely, 3, 2>;
using Transfer = Family<FollowUp::kEnd, 3, kLikely, 4>;
using CoveredCard = Family<Transfer::kEnd, 2, 2, 4, 4>;
using Threat = Family<CoveredCard::kEnd, 2, 2, kLikely, 2, 4>;
using CoverRisk = Family<Threat::kEnd, kPeriods, 3, kLikely, kLikely>;
using TakenCard = Family<CoverRisk::kEnd, 2, 2, kRanks, 3>;
using LastDraws = Family<TakenCard::kEnd, 4, 6, 3, 3>;
using LastCards = Family<LastDraws::kEnd, kVerbs, 4, 4, 3>;
static_assert(LastCards::kEnd <= ForTwo::Policy::kItemFeatures &&
              LastCards::kEnd <= ForTables::Policy::kItemFeatures);

// Those of an unseen card, for one hand.
using Unseen = Family<0, kPeriods, 2, kRanks>;
using UnseenRivals = Family<Unseen::kEnd, 2, 4, 4, 3, 2>;
using HandAge = Family<UnseenRivals::kEnd, kPeriods, 2, 3, 6, 4>;
using ClueAge = Family<HandAge::kEnd, Evidence::kKinds, 2, 9, 3>;
using ClueCard = Family<ClueAge::kEnd, Evidence::kKinds, 2, 3, kPeriods, 2>;
static_assert(ClueCard::kEnd <= ForTwo::Belief::kItemFeatures &&
              ClueCard::kEnd <= ForTables::Belief::kItemFeatures);

}  // namespace

Features ViewFeatures::of_move(const Move& move) const {
  Features features;
  const int count = move.cards.empty() ? view_.table.attack_count() : move.cards.size();
  features.add(MoveVerb::row(move.verb, count - 1, period_));
  const CardSet rest = view_.hand - move.cards;
  features.add(CardsLeft::row(period_, count_ranks(rest), (rest & trumps_).size()));
  for (const Card card : move.cards) add_played_card(features, card, move.verb == Verb::kCover);
  if (move.verb == Verb::kCover) {
    add_cover(features, move);
  } else if (move.verb == Verb::kTake) {
    for (const Card card : view_.table.cards()) {
      features.add(TakenCard::row(early_, is_trump(card), from_ace(card), count_rank(card, view_.hand)));
    }
  } else if (move.verb != Verb::kDone && !view_.taking) {
    add_attack(features, move);
  }
  if (view_.stock_size == 0) {
    features.add(LastCards::row(move.verb, rest.size(), view_.opponent().size, room_));
  } else if (view_.stock_size <= 8) {
    add_last_draws(features, move);
  }
  return features;
}

void ViewFeatures::add_played_card(Features& features, Card card, bool covers) const {
  const CardSet hand = view_.hand, rank = CardSet::of_rank(card.rank()), known = elsewhere_ - unseen_;
  const bool trump = is_trump(card);
  features.add(PlayedCard::row(period_, trump, from_ace(card), count_rank(card, hand) - 1, covers));
  features.add(PlayedFromSuit::row(early_, trump, count_lower(card, hand), count_higher(card, hand),
                                   (cheaper_than(card, trumps_) & hand).size()));
  features.add(PlayedRivals::row(early_, trump, count_higher(card, unseen_), count_higher(card, known),
                                 count_lower(card, elsewhere_)));
  features.add(PlayedRank::row(covers, view_.seen[0].shown.contains(card), count_rank(card, known),
                               count_rank(card, unseen_), !(rank & hand & trumps_).empty(),
                               !(rank & elsewhere_ & trumps_).empty()));
}

void ViewFeatures::add_attack(Features& features, const Move& move) const {
  const bool transfers = move.verb == Verb::kTransfer;
  const HandGuess& defender = transfers ? next_ : rivals_;
  const CardSet rest = view_.hand - move.cards, rank = move.cards.whole_ranks();
  int weakest = HandGuess::kSure;
  for (const Card card : move.cards) {
    // The covers in its suit, and those of them that allow no further throw.
    const CardSet higher = higher_in_suit(card), quiet = higher - rest.whole_ranks();
    weakest = std::min(weakest, defender.likelihood(higher));
    features.add(AttackReplies::row(early_, is_trump(card), defender.likelihood(higher),
                                    defender.likelihood(quiet), defender.likelihood(trumps_) / 2));
  }
  for (const Card card : rest&(rank | table_ranks_)) {
    features.add(FollowUp::row(early_, is_trump(card), defender.likelihood(higher_in_suit(card)), weakest / 2,
                               room_ > move.cards.size()));
  }
  if (rules_.transfers && view_.table.covered().empty()) {
    // It may be passed on, and among two that is back to him.
    const CardSet open = view_.table.open() | move.cards;
    const int kind = rest.size() <= open.size() ? 2 : int{transfers};
    features.add(Transfer::row(kind, defender.likelihood(rank), cost_of_covering(open, rest)));
  }
}

void ViewFeatures::add_cover(Features& features, const Move& move) const {
  const Card cover = move.cards.lowest();
  const CardSet rest = view_.hand - move.cards, ranks = table_ranks_ | move.cards.whole_ranks();
  features.add(
      CoveredCard::row(is_trump(move.target), is_trump(cover),
                       (covers_of(move.target, trumps_) & cheaper_than(cover, trumps_) & rest).size(),
                       cost_of_covering(view_.table.open() - CardSet{move.target}, rest)));
  // What may be thrown next, and how he would answer it: best with a rank that is on the table.
  const CardSet threats = room_ > 0 ? ranks & (rivals_.known() | rivals_.likely()) : CardSet{};
  CardSet awkward;
  for (const Card card : threats) {
    const int reply = answer(card, rest, trumps_);
    if (reply > 0) awkward.insert(card);
    features.add(Threat::row(early_, table_ranks_.contains(card), rivals_.likelihood({card}), is_trump(card),
                             count_higher(card, rest & ranks) > 0 ? 3 : reply));
  }
  // While the stock lasts, trumps are seldom thrown.
  const CardSet kept = early_ ? trumps_ : CardSet{};
  features.add(
      CoverRisk::row(period_, room_, rivals_.likelihood(threats - kept), rivals_.likelihood(awkward - kept)));
}

// If the round ends with this move, or with a cover for it.
void ViewFeatures::add_last_draws(Features& features, const Move& move) const {
  const int own_size = view_.hand.size() - move.cards.size();
  const int open = view_.table.open().size();
  int defender_size = view_.seen[view_.defender].size;
  if (view_.taking || move.verb == Verb::kTake) {
    defender_size += view_.table.cards().size() + move.cards.size();
  } else {
    defender_size -= move.verb == Verb::kCover ? open : move.cards.size();
  }
  const Draws then = draws(own_size, defender_size);
  const int left = view_.stock_size - then.earlier - then.own - then.later;
  const int outcome = left > 0 ? 1 + left : int{then.own > 0 && then.later == 0};
  const int kind = 2 * int{view_.defender == 0} + int{move.cards.empty()};
  features.add(LastDraws::row(kind, outcome, then.own, rank_class(view_.stock[0].value_or(Card{}))));
}

Features ViewFeatures::of_unseen(Card card, Seat seat) const {
  const SeenHand& seen = view_.seen[seat];
  const bool trump = is_trump(card);
  Features features;
  features.add(Unseen::row(period_, trump, from_ace(card)));
  features.add(UnseenRivals::row(trump, count_higher(card, elsewhere_), count_lower(card, unseen_),
                                 count_rank(card, seen.shown), table_ranks_.contains(card)));
  features.add(HandAge::row(period_, trump, rank_class(card), std::max(0, seen.hidden() - 1),
                            seen.evidence.last_draw()));
  for (int age = 0; age < seen.evidence.size(); ++age) {
    const Evidence::Clue clue = seen.evidence[age];
    if (!clue.cards.contains(card)) continue;
    features.add(ClueAge::row(clue.kind, trump, clue.drawn_since, int{age > 1} + int{age > 5}));
    if (clue.drawn_since <= 3)
      features.add(ClueCard::row(clue.kind, trump, rank_class(card), period_, clue.drawn_since));
  }
  return features;
}

}  // namespace faceup::core::durak::learnt
