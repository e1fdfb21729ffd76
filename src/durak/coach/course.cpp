#include "durak/coach/course.hpp"

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::size_t kLongestLine = 400;  // moves, since a game may go round
constexpr int kRoundsOn = 3;
constexpr int kNearEnd = 12;  // cards in the stock

// The pack's cards as players class them.
struct Classes {
  explicit Classes(const Scene& scene) : trumps(trumps_of(scene.trump)) {
    const Rank middle = (scene.rules.cards().lowest().rank() + kAce) / 2;
    for (const Card card : scene.rules.cards()) {
      if (card.rank() >= kQueen) high.insert(card);
      if (card.rank() < std::min(middle + 1, kJack) && !trumps.contains(card)) low.insert(card);
    }
  }

  CardSet trumps, high, low;
};

CardSet others_cards(const GameState& state) {
  return state.cards() - state.hands[0] - state.stock.cards() - state.table.cards();
}

Card highest_of(CardSet cards) {
  Card highest;
  for (const Card card : cards) highest = card;
  return highest;
}

// `last` is the round before its last pass, and `after` is the game after that.
void note_round(const GameState& before, const GameState& last, const GameState& after, Course& course) {
  const Classes classes(before);
  const CardSet trumps = classes.trumps, high = classes.high - trumps;
  const CardSet hand = before.hands[0], kept = hand & after.hands[0], lost = hand - kept;
  const CardSet given = lost & others_cards(after);
  const auto note = [&course](Event event, int count, CardSet cards = {}) {
    course.events.at(static_cast<std::size_t>(event)) = {count, cards};
  };
  const auto note_cards = [&note](Event event, CardSet cards) { note(event, cards.size(), cards); };
  note_cards(Event::kTrumpsSpent, lost & trumps);
  if (!(lost & trumps).empty())
    note(Event::kHigherTrumpSpent, highest_of(lost & trumps).rank(), {highest_of(lost & trumps)});
  note_cards(Event::kTrumpsGiven, given & trumps);
  note(Event::kTheirTrumpsSpared, (others_cards(before) & others_cards(after) & trumps).size());
  note_cards(Event::kHighCardsSpent, lost & high);
  note_cards(Event::kHighCardsGiven, given & high);
  note_cards(Event::kLowCardsKept, kept & classes.low);
  note_cards(Event::kCardsKept, kept);
  note_cards(Event::kTrumpsReturned, before.table.cards() & others_cards(after) & trumps);
  const CardSet theirs = others_cards(before), their_lost = theirs - others_cards(after);
  note(Event::kTheirHighCardsSpared, ((theirs - their_lost) & high).size());
  note(Event::kTheirLowCardsShed, (their_lost & classes.low).size());
  if (before.defender == 0 && last.defender == 0) {
    const CardSet thrown = (last.table.open() | last.table.covered()) & theirs;
    const CardSet new_ranks = thrown.whole_ranks() - before.table.cards().whole_ranks();
    note(Event::kThrowsLetIn, (thrown & new_ranks).size(), last.table.cards() & hand & new_ranks);
  }
  note_cards(Event::kPairsSplit, (kept & lost.whole_ranks()) - trumps);
  const bool defends = last.defender == 0;
  note(defends ? (last.taking ? Event::kYouTake : Event::kYouHold)
               : (last.taking ? Event::kHeTakes : Event::kHeHolds),
       1);
  if (defends && last.taking) note(Event::kYouPickUp, (last.table.cards() - hand).size());
}

std::array<int, kFacts> facts_of(const GameState& state, const GameState& before) {
  std::array<int, kFacts> facts{};
  const Classes classes(state);
  const CardSet trumps = classes.trumps, yours = state.hands[0], theirs = others_cards(state);
  const auto note = [&facts](Fact fact, int count) { facts.at(static_cast<std::size_t>(fact)) = count; };
  const bool plays_on = !yours.empty() && !state.scores();
  note(Fact::kYourTrumps, (yours & trumps).size());
  note(Fact::kTheirTrumps, (theirs & trumps).size());
  note(Fact::kYourHighTrumps, (yours & trumps & classes.high).size());
  note(Fact::kBestTrump, int{(yours & trumps).bits() > (theirs & trumps).bits()});
  note(Fact::kLead, int{plays_on && state.attacker == 0});
  note(Fact::kDefence, int{plays_on && state.defender == 0});
  note(Fact::kYourCards, yours.size());
  note(Fact::kTheirCards, theirs.size());
  note(Fact::kYourLowCards, (yours & classes.low).size());
  note(Fact::kTheirLowCards, (theirs & classes.low).size());
  note(Fact::kYourHighCards, ((yours & classes.high) - trumps).size());
  note(Fact::kTheirHighCards, ((theirs & classes.high) - trumps).size());
  note(Fact::kYourRanks, count_ranks(yours));
  note(Fact::kYouOut, int{yours.empty()});
  for (Seat seat = 1; seat < state.seats(); ++seat) {
    if (!before.out.at(seat) && state.hands.at(seat).empty() && !yours.empty()) note(Fact::kOtherOut, 1);
  }
  return facts;
}

}  // namespace

Course follow(GameState layout, std::span<const Move> steps, Rollout& rollout, Random whims) {
  const GameState before = layout;
  Course course;
  GameState last = layout;
  const auto next_turn = [&] {
    const std::size_t made = course.line.size();
    return course.line.emplace_back(
        made < steps.size() ? Turn{0, steps[made]} : Turn{layout.mover, rollout.next_move(layout, whims)});
  };
  do {
    const Turn turn = next_turn();
    if (turn.move.verb == Verb::kDone) last = layout;
    layout.play(turn);
  } while (!layout.between_rounds());
  note_round(before, last, layout, course);
  course.facts[0] = facts_of(layout, before);
  if (before.stock.size() > kNearEnd) return course;
  for (int rounds = 0; before.stock.empty() ? rounds < kRoundsOn : !layout.stock.empty(); ++rounds) {
    if (layout.scores() || layout.out[0] || course.line.size() > kLongestLine) break;
    do {
      layout.play(next_turn());
    } while (!layout.between_rounds());
  }
  if (!before.stock.empty() && !layout.hands[0].contains(before.stock.last()))
    course.events.at(static_cast<std::size_t>(Event::kFaceUpMissed)) = {1, {before.stock.last()}};
  course.facts[1] = facts_of(layout, before);
  return course;
}

}  // namespace faceup::core::durak
