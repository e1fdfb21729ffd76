#include "durak/coach/reviewer.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include "durak/coach/chances.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"
#include "durak/search/share_out.hpp"
#include "messages/reviews.hpp"

namespace faceup::core::durak {
namespace {

// The work of a game, in the nodes of a Budget. Few games need all of it.
constexpr std::uint64_t kEstimateNodes = 700'000, kProofNodes = 300'000;  // for each player
// Few of a player's choices need a closer look, so each may have several times an even share.
constexpr std::uint64_t kCloserNodes = 7'000'000, kFewestShares = 20;
constexpr std::uint64_t kOpenNodes = 250'000;
// Reasons that nobody asked for must not hold the answer up.
constexpr std::uint64_t kGameLineNodes = 150'000, kProblemLineNodes = 1'000'000;
constexpr std::size_t kWorstMistakes = 3;

// At a table, the person's if his hand is shown, and otherwise the first that is.
Seat charted_seat(const Record& record) {
  if (!record.start.state().at_table()) return 0;
  Seat seat = person_of(record).value_or(0);
  while (!record.start.shows_hand_of(seat)) seat = record.start.state().after(seat);
  return seat;
}

bool may_be_proved(const Choice& choice) { return !choice.guessed() && known_duel(choice.view()); }

}  // namespace

void check_kind_is_plain(const Record& record) {
  const CardSet named = record.start.state().cards() | record.named_gone;
  const CardSet missing = record.rules().cards() - named;
  if (!record.start.state().at_table() && record.start.shows_every_card() && record.hides_cards() &&
      !record.named_gone.empty() && !missing.empty()) {
    throw InputError(msg::review_gone_incomplete(shown(missing)), record.line_number);
  }
}

Reviewer::Reviewer(Record record, const ReviewPlan& plan)
    : record_(std::move(record)), plan_(plan), whole_game_(is_whole_game(record_)), open_(record_) {
  if (whole_game_ || record_.hides_cards() || plan.only) choices_ = choices_in(record_);
  std::vector<RecordedChoice>& choices = choices_.judged;
  const auto unwanted = [&plan](Seat player) { return plan.only.value_or(player) != player; };
  std::erase_if(choices, [&](const RecordedChoice& choice) { return unwanted(choice.player()); });
  std::erase_if(choices_.left_out, [&](const Unjudged& move) { return unwanted(move.player); });
  if (whole_game_ && !plan.open_ended && !only_decisions()) parts_.emplace_back();
  // A player's proofs share one purse, so they are one part.
  BySeat<std::optional<std::size_t>> proofs{};
  BySeat<std::uint64_t> counts{};
  for (std::size_t index = choices.size(); index-- > 0;) {
    const Seat player = choices[index].player();
    std::optional<std::size_t> alone;
    std::optional<std::size_t>& part = may_be_proved(choices[index].choice) ? proofs.at(player) : alone;
    if (!part) {
      part = parts_.size();
      parts_.emplace_back();
    }
    parts_[*part].push_back(index);
    const std::uint64_t count = ++counts.at(player);
    // Early choices take little thought, so each may have twice an even share.
    cares_.at(player) = {plan.level, plan.seed, 2 * kEstimateNodes / (count + 1),
                         kCloserNodes / std::max(count, kFewestShares)};
  }
}

Solver& Reviewer::own_solver(const Budget& budget) {
  return solver_ ? *solver_ : solver_.emplace(solver_bytes(budget));
}

void Reviewer::judge_part(std::size_t part, Budget& budget) {
  if (parts_.at(part).empty() && !solver_) {
    with_allowance(budget, kOpenNodes, [&](Budget& some) { open_.search(own_solver(budget), some); });
  }
  std::uint64_t purse = kProofNodes;
  for (const std::size_t index : parts_[part]) {
    RecordedChoice& each = choice(index);
    if (each.verdict) continue;
    Care care = cares_.at(each.player());
    const std::uint64_t share = care.first_nodes, before = budget.spent();
    // Earlier positions are harder, so one that is out of reach may take most of what is left.
    if (may_be_proved(each.choice)) care.first_nodes += purse * 2 / 3;
    const Verdict verdict = judge(each.choice, care, budget);
    if (budget.exhausted()) return;
    each.settle(verdict);
    each.nodes = budget.spent() - before;
    purse -= std::clamp(each.nodes, share, care.first_nodes) - share;
  }
}

// A slip whose reasons a limit cuts short is left out.
void Reviewer::explain_slips(RecordedChoice& choice, Budget& budget) const {
  const std::uint64_t before = budget.spent();
  for (Decision& decision : choice.decisions) {
    if (!choice.verdict || !decision.grade() || plan_.depth < ReviewPlan::Depth::kReasons) continue;
    decision.reasons = explain(decision.choice, decision, record_.names().from_seat(decision.player),
                               cares_.at(decision.player), budget);
    if (budget.exhausted()) choice.verdict.reset();
  }
  choice.nodes += budget.spent() - before;
}

void Reviewer::do_parts(Budget& budget, const ReviewHelp& help) {
  const std::uint64_t allowed = budget.left();
  std::vector<std::atomic<std::uint64_t>> spent(parts());
  const auto run = [&](std::size_t part, Budget& own) {
    const auto first = spent.begin();
    if (std::accumulate(first, first + static_cast<std::ptrdiff_t>(part), std::uint64_t{0}) >= allowed)
      return;
    with_allowance(own, allowed, [&](Budget& some) {
      judge_part(part, some);
      for (const std::size_t index : parts_[part]) explain_slips(choice(index), some);
    });
    spent[part] = own.spent();
  };
  const auto progress = [&](std::size_t done) { help.progress(done, parts()); };
  share_out({parts(), budget.memory_bytes() / kThinkingBytes, run, progress}, budget);

  // Threads may get past a limit. What one alone would not have reached is left out.
  std::uint64_t total = 0;
  for (const std::vector<std::size_t>& part : parts_) {
    for (const std::size_t index : part) {
      RecordedChoice& each = choice(index);
      total = each.verdict && total < allowed ? total + each.nodes : allowed;
      if (total >= allowed) each.verdict.reset();
    }
  }
}

GameReview Reviewer::finish(Budget& budget, const ReviewHelp& help) {
  // What matters most comes first: a game's decisions, and a problem's proofs.
  if (!whole_game_ && !only_decisions()) {
    with_allowance(budget, record_.hides_cards() ? kOpenStockNodes : Budget::kUnlimited,
                   [&](Budget& part) { search_in_turns(help.solver(), part); });
  }
  if (parts() > 0) {
    help.drop_solver();
    do_parts(budget, help);
  }
  if (budget.exhausted() || only_decisions()) return review();
  if (plan_.open_ended && !open_.found().complete) {
    search_in_turns(whole_game_ ? own_solver(budget) : help.solver(), budget);
  } else if (whole_game_ && plan_.depth == ReviewPlan::Depth::kReasons) {
    give_reasons(own_solver(budget), budget);
  }
  return review();
}

// In growing parts, so that the hard, early positions never cost the reasons of the mistakes that are proved.
void Reviewer::search_in_turns(Solver& solver, Budget& budget) {
  std::uint64_t nodes = kOpenNodes;
  do {
    with_allowance(budget, nodes, [&](Budget& part) { open_.search(solver, part); });
    give_reasons(solver, budget);
    nodes = std::min(nodes, Budget::kUnlimited / 2) * 2;
  } while (!open_.found().complete && !budget.exhausted());
}

void Reviewer::give_reasons(Solver& solver, Budget& budget) {
  // These positions are solved, so even without a bound their lines are not far to seek.
  const std::uint64_t unasked = whole_game_ ? kGameLineNodes : kProblemLineNodes;
  with_allowance(budget, plan_.why ? Budget::kUnlimited : unasked, [&](Budget& part) {
    const bool explained = open_.explain(solver, mistakes_to_explain(), part);
    const bool defended = whole_game_ || open_.find_longest_defence(solver, part);
    if (plan_.why && !whole_game_) lines_whole_ = lines_whole_ && explained && defended;
  });
}

// Unasked, those that a player could have avoided by what he knew, or else the worst.
std::vector<std::size_t> Reviewer::mistakes_to_explain() const {
  std::vector<Mistake> mistakes = open_.found().mistakes;
  const auto loses_all = [](const Mistake& mistake) {
    return std::abs(mistake.before.at(mistake.player) - mistake.after.at(mistake.player)) == 1;
  };
  std::stable_partition(mistakes.begin(), mistakes.end(), loses_all);
  std::vector<std::size_t> numbers;
  for (const Mistake& mistake : mistakes) {
    const auto is_it = [&](const RecordedChoice& each) {
      return each.verdict && each.decisions.front().proves(mistake);
    };
    const bool matters = whole_game_ ? std::any_of(choices_.judged.begin(), choices_.judged.end(), is_it)
                                     : numbers.size() < kWorstMistakes;
    if (matters || plan_.why) numbers.push_back(mistake.number);
  }
  return numbers;
}

GameReview Reviewer::review() const {
  GameReview review{.open = open_.found(), .left_out = choices_.left_out};
  review.complete = whole_game_ || only_decisions() || (review.open.complete && lines_whole_);
  for (const RecordedChoice& each : choices_.judged) {
    if (each.verdict)
      review.decisions.insert(review.decisions.end(), each.decisions.begin(), each.decisions.end());
    review.complete = review.complete && each.verdict;
  }
  if (only_decisions() || (!whole_game_ && !record_.hides_cards())) return review;
  review.charted = charted_seat(record_);
  review.chances = chances_over(record_, review.decisions, review.open.results, review.charted);
  review.luck = luck_in(record_);
  return review;
}

}  // namespace faceup::core::durak
