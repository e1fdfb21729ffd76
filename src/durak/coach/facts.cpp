#include "durak/coach/facts.hpp"

#include <algorithm>
#include <cmath>

#include "cards/print.hpp"
#include "messages/reasons.hpp"
#include "text/numbers.hpp"

namespace faceup::core::durak {
namespace {

constexpr double kLeastSecondShare = 0.5;  // of the first fact's worth, for a second to be told
constexpr double kUsualStake = 0.17;       // a score times what it lacks of 1, where the points were fitted
// Of the layouts: an event that is rarer is not told, and one that is commoner is told as the rule.
constexpr double kRareEvent = 0.25, kUsualEvent = 0.95;

struct FactRow {
  Fact fact;
  std::string_view code;
  const Phrase<3>*of_two, *at_table;
  bool is_chance;
  // What one more of it is worth, in points of a win: for two and at a table, each while the stock lasts and
  // once it is gone. docs/coach.md tells how they were fitted.
  std::array<double, 4> points;
  std::vector<Event> causes;  // the likeliest first
};

const std::vector<FactRow>& fact_rows() {
  using enum Event;
  // clang-format off
  static const std::vector<FactRow> kRows{
      {Fact::kYourTrumps, "your_trumps", &msg::fact_your_trumps, &msg::fact_your_trumps, false,
       {5.3, 9, 9.5, 13.9}, {kTrumpsSpent, kFaceUpMissed}},
      {Fact::kTheirTrumps, "their_trumps", &msg::fact_his_trumps, &msg::fact_their_trumps, false,
       {-6.9, -7.5, -6.2, -3.9}, {kTrumpsGiven, kTrumpsReturned, kTheirTrumpsSpared, kFaceUpMissed}},
      {Fact::kYourHighTrumps, "your_high_trumps", &msg::fact_your_high_trumps, &msg::fact_your_high_trumps, false,
       {3.3, 2.7, 8.6, 1.3}, {kTrumpsSpent, kHigherTrumpSpent, kFaceUpMissed}},
      {Fact::kBestTrump, "best_trump", &msg::fact_best_trump, &msg::fact_best_trump, true,
       {3.7, 4, 0, 1.8}, {kTrumpsSpent, kHigherTrumpSpent, kFaceUpMissed}},
      {Fact::kLead, "lead", &msg::fact_lead, &msg::fact_lead, true,
       {1.6, 13.4, 0, 14.4}, {kYouTake, kHeHolds}},
      {Fact::kDefence, "defence", &msg::fact_defence, &msg::fact_defence, true,
       {0, 0, -5, -2.5}, {kHeTakes, kHeHolds, kYouTake}},
      {Fact::kYourCards, "your_cards", &msg::fact_your_cards, &msg::fact_your_cards, false,
       {-0.9, 0, -2.9, -1.2}, {kYouTake, kYouPickUp, kCardsKept}},
      {Fact::kTheirCards, "their_cards", &msg::fact_his_cards, &msg::fact_their_cards, false,
       {3, 2.4, 1.2, 1.9}, {kHeHolds, kThrowsLetIn}},
      {Fact::kYourLowCards, "your_low_cards", &msg::fact_your_low_cards, &msg::fact_your_low_cards, false,
       {-2.1, -2.5, -2.7, -3.9}, {kYouTake, kYouPickUp, kLowCardsKept}},
      {Fact::kTheirLowCards, "their_low_cards", &msg::fact_his_low_cards, &msg::fact_their_low_cards, false,
       {0.9, 2.9, 1.6, 0.5}, {kHeHolds, kTheirLowCardsShed}},
      {Fact::kYourHighCards, "your_high_cards", &msg::fact_your_high_cards, &msg::fact_your_high_cards, false,
       {0.7, 2.3, 1.4, 0.3}, {kHighCardsSpent}},
      {Fact::kTheirHighCards, "their_high_cards", &msg::fact_his_high_cards, &msg::fact_their_high_cards, false,
       {-1.2, -1.7, -1.5, -0.1}, {kHighCardsGiven, kTheirHighCardsSpared}},
      {Fact::kYourRanks, "your_ranks", &msg::fact_your_ranks, &msg::fact_your_ranks, false,
       {-2.5, -6.8, -4.3, -7.2}, {kYouTake, kPairsSplit}},
      {Fact::kYouOut, "you_out", &msg::fact_you_out, &msg::fact_you_out, true,
       {19.5, 42.6, 8.7, 27.5}, {kYouTake, kCardsKept}},
      {Fact::kOtherOut, "other_out", &msg::fact_he_out, &msg::fact_other_out, true,
       {-33.8, -32.7, 0, -18.3}, {kHeHolds}},
  };
  // clang-format on
  return kRows;
}

// These tell how the round goes, whatever comes of it. Each may be a reason by itself.
struct Outline {
  Event event;
  std::string_view code;
};
constexpr std::array<Outline, 7> kOutlines{{{Event::kThrowsLetIn, "throws_let_in"},
                                            {Event::kYouTake, "you_take"},
                                            {Event::kYouHold, "you_hold"},
                                            {Event::kHeHolds, "defender_holds"},
                                            {Event::kHeTakes, "defender_takes"},
                                            {Event::kTheirLowCardsShed, "their_low_cards_shed"},
                                            {Event::kFaceUpMissed, "face_up_missed"}}};

Message event_text(Event event, const Argument& better, const Argument& card, bool of_two) {
  switch (event) {
    case Event::kTrumpsSpent:
      return msg::event_trump_spent(better, card);
    case Event::kHigherTrumpSpent:
      return msg::event_higher_trump_spent(better, card);
    case Event::kTrumpsGiven:
      return msg::event_trump_given(better, card);
    case Event::kTheirTrumpsSpared:
      return (of_two ? msg::event_his_trump_spared : msg::event_their_trump_spared)(better);
    case Event::kHighCardsSpent:
      return msg::event_high_card_spent(better, card);
    case Event::kHighCardsGiven:
      return msg::event_high_card_given(better, card);
    case Event::kLowCardsKept:
    case Event::kCardsKept:
      return msg::event_card_kept(better, card);
    case Event::kTrumpsReturned:
      return msg::event_trump_returned(better, card);
    case Event::kTheirHighCardsSpared:
      return (of_two ? msg::event_his_high_card_spared : msg::event_their_high_card_spared)(better);
    case Event::kTheirLowCardsShed:
      return (of_two ? msg::event_his_low_card_shed : msg::event_their_low_card_shed)(better);
    case Event::kThrowsLetIn:
      return msg::event_throws_let_in(better, card);
    case Event::kPairsSplit:
      return msg::event_pair_split(better, card);
    case Event::kYouTake:
      return msg::event_you_take(better);
    case Event::kYouPickUp:
      return msg::event_you_pick_up(better);
    case Event::kYouHold:
      return msg::event_you_hold(better);
    case Event::kHeTakes:
      return msg::event_he_takes(better);
    case Event::kHeHolds:
      return msg::event_he_holds(better);
    case Event::kFaceUpMissed:
      break;
  }
  return msg::event_face_up_missed(better, card);
}

// Puts facts into words, and tells no event twice.
class Teller {
 public:
  Teller(const Contrast& contrast, const Choice& choice, const Verdict& verdict)
      : contrast_(contrast),
        view_(choice.view()),
        better_(shown(verdict.better, view_.taking)),
        both_cover_(choice.steps.front().verb == Verb::kCover &&
                    verdict.better.front().verb == Verb::kCover) {}

  Message tell(const FactRow& row, Horizon horizon, const Contrast::Difference& found) {
    const auto number = [&row](double mean) {
      return row.is_chance ? whole_percent(mean) : decimal(mean, 1);
    };
    const Message later = view_.stock_size > 0 ? msg::fact_at_end_of_stock() : msg::fact_rounds_on();
    const Message when = horizon == Horizon::kLater ? later : msg::fact_after_round();
    Message fact =
        (*(view_.two_left() ? row.of_two : row.at_table))(when, number(found.played), number(found.better));
    std::vector<Event> events = row.causes;
    // Between two covers, what they let in comes before all that follows from it.
    if (told_.empty())
      events.insert(events.begin() + int{events.front() == Event::kTrumpsSpent}, Event::kThrowsLetIn);
    for (const Outline& outline : kOutlines) {
      if (told_.empty()) events.push_back(outline.event);
    }
    const auto cause =
        std::find_if(events.begin(), events.end(), [this](Event event) { return is_common(event); });
    if (cause == events.end() || std::count(told_.begin(), told_.end(), *cause) > 0) return fact;
    told_.push_back(*cause);
    return msg::reason_sentences(tell(*cause), fact);
  }

  // Where no fact accounts for the loss, most of it may still lie in the layouts of one event.
  [[nodiscard]] std::optional<Reason> by_event_alone(double lost) const {
    constexpr double kLeastShare = 0.7, kMostOfLayouts = 0.7;
    for (const auto& [event, code] : kOutlines) {
      const Contrast::Excess excess = contrast_.excess(event);
      if (!is_common(event) || excess.loss < kLeastShare * lost || excess.share > kMostOfLayouts) continue;
      return Reason{code, msg::reason_sentences(tell(event), msg::event_holds_the_loss()),
                    Reason::Numbers{excess.played, excess.better, std::min(excess.loss, lost)}};
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool is_common(Event event) const {
    const bool can_be_told = (event != Event::kFaceUpMissed || !view_.forgot_face_up()) &&
                             (event != Event::kThrowsLetIn || both_cover_);
    return can_be_told && contrast_.excess(event).net_share >= kRareEvent;
  }

  [[nodiscard]] Message tell(Event event) const {
    const Contrast::Excess excess = contrast_.excess(event);
    const Message clause = event_text(event, better_, shown(excess.card), view_.two_left());
    return excess.share >= kUsualEvent ? msg::event_as_a_rule(clause)
                                       : msg::event_at_times(clause, std::lround(10 * excess.share));
  }

  const Contrast& contrast_;
  const View& view_;
  Argument better_;
  bool both_cover_;
  std::vector<Event> told_;
};

struct Weighed {
  const FactRow* row;
  Horizon horizon;
  Contrast::Difference difference;
  double worth;

  // What lies near is easier to see.
  [[nodiscard]] double rank() const { return horizon == Horizon::kRound ? worth : 0.7 * worth; }
};

// Those that surely speak against the played move, the most telling first.
std::vector<Weighed> facts_against(const Contrast& contrast, const View& view, const Verdict& verdict) {
  // Among more players a move changes his share of being the fool by less, and so it does in a game that is
  // all but decided.
  const double score = (verdict.score + verdict.best_score) / 2;
  const double stake = std::max(score * (1 - score) / kUsualStake, 0.5) * 2 / view.players_left();
  std::vector<Weighed> against;
  for (const Horizon horizon : {Horizon::kRound, Horizon::kLater}) {
    const int setting = 2 * int{!view.two_left()} + int{view.stock_size == 0 || horizon == Horizon::kLater};
    for (const FactRow& row : fact_rows()) {
      const Contrast::Difference found = contrast.difference(row.fact, horizon);
      const double gap = found.better - found.played;
      const double worth = row.points.at(setting) / 100 * gap * stake;
      if (worth > 0 && found.sure && std::abs(gap) >= (row.is_chance ? 0.15 : 0.25))
        against.push_back({&row, horizon, found, worth});
    }
  }
  std::stable_sort(against.begin(), against.end(),
                   [](const Weighed& a, const Weighed& b) { return a.rank() > b.rank(); });
  return against;
}

// The second would only say the first again.
bool overlap(Fact one, Fact other) {
  using enum Fact;
  const auto both_among = [&](std::initializer_list<Fact> facts) {
    return std::count(facts.begin(), facts.end(), one) + std::count(facts.begin(), facts.end(), other) == 2;
  };
  return one == other || both_among({kYourTrumps, kYourHighTrumps, kBestTrump}) ||
         both_among({kYourCards, kYourLowCards, kYourRanks}) || both_among({kTheirCards, kTheirLowCards});
}

}  // namespace

std::vector<Reason> fact_reasons(const Contrast& contrast, const Choice& choice, const Verdict& verdict) {
  Teller teller(contrast, choice, verdict);
  const std::vector<Weighed> against = facts_against(contrast, choice.view(), verdict);
  const std::optional<Reason> event = teller.by_event_alone(verdict.lost());
  const auto without_facts = [&event] { return event ? std::vector{*event} : std::vector<Reason>{}; };
  if (against.empty()) return without_facts();
  std::vector<Weighed> told{against.front()};
  const auto adds_to_it = [&](const Weighed& next) {
    return !overlap(next.row->fact, told.front().row->fact) &&
           next.worth >= kLeastSecondShare * told.front().worth;
  };
  if (const auto second = std::find_if(against.begin(), against.end(), adds_to_it); second != against.end())
    told.push_back(*second);
  if (told.back().worth > told.front().worth) std::swap(told.front(), told.back());
  double total = 0;
  for (const Weighed& fact : told) total += fact.worth;
  // A small part of a great loss still teaches, if by itself it would be a slip.
  if (!is_good_part(total, verdict) && (event || total < kLeastLoss.front())) return without_facts();

  // Other facts speak for the played move, so these may add up to more than is lost.
  const double scale = std::min(1.0, verdict.lost() / total);
  std::vector<Reason> reasons;
  reasons.reserve(told.size());
  for (const auto& [row, horizon, found, worth] : told)
    reasons.push_back({row->code, teller.tell(*row, horizon, found),
                       Reason::Numbers{found.played, found.better, scale * worth}});
  return reasons;
}

}  // namespace faceup::core::durak
