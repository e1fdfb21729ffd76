#include "durak/coach/reviewer.hpp"

#include <algorithm>
#include <utility>

#include "durak/coach/chances.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"
#include "messages/reviews.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kLongestOpenStock = 10;

// The work of a game, in the nodes of a Budget. Few games need all of it.
constexpr std::uint64_t kEstimateNodes = 700'000, kProofNodes = 300'000;  // for each player
constexpr std::uint64_t kOpenNodes = 250'000, kLineNodes = 150'000;

// Cards thrown at once are so many choices.
std::vector<Move> single_steps(const PlayedMove& move) {
  if (move.steps.empty() || move.steps.front().verb != Verb::kThrow) return move.steps;
  std::vector<Move> steps;
  for (const Card card : move.steps.front().cards) steps.push_back({Verb::kThrow, {card}});
  return steps;
}

// Not yet judged. A card thrown out of turn is no choice among legal moves, and is left out.
std::vector<Decision> decisions_of(const Record& record) {
  std::vector<Decision> decisions;
  Replay replay = record.start;
  std::size_t number = 0;
  for (const Entry& entry : record.entries) {
    number += entry.is_move() ? 1 : 0;
    Replay within = replay;
    const std::vector<Move> steps = single_steps(entry.move);
    for (const Move& step : steps) {
      const Layout& layout = within.layout();
      const Role player = layout.seated().player_of(step.verb);
      if (player == layout.to_move() && within.shows_hand_of(player) && layout.legal_moves().size() > 1) {
        decisions.push_back(
            {number, player, &step == &steps.front(), &step == &steps.back(), within.view(player), step});
      }
      within.play(step, {});
    }
    replay.apply(entry);
  }
  return decisions;
}

// The end of a record in which every card is known, and the first limit no longer holds.
struct OpenPart {
  std::size_t moves_before = 0;
  std::optional<SeatedPosition> start{};
  std::vector<PlayedMove> moves{};
};

OpenPart open_part(const Record& record) {
  OpenPart part;
  Replay replay = record.start;
  const auto look = [&] {
    const Layout& layout = replay.layout();
    const bool same_rules = layout.rules_in_force() == record.rules();
    if (!part.start && (layout.outcome() || (replay.hidden().empty() && same_rules))) {
      part.start = layout.seated();
    }
  };
  look();
  for (const Entry& entry : record.entries) {
    if (entry.is_move() && part.start) part.moves.push_back(entry.move);
    if (entry.is_move() && !part.start) ++part.moves_before;
    replay.apply(entry);
    look();
  }
  return part;
}

}  // namespace

void check_kind_is_plain(const Record& record) {
  const CardSet named = record.start.layout().position().cards() | record.named_gone;
  const CardSet missing = record.rules().cards() - named;
  if (record.start.shows_every_card() && record.hides_cards() && !record.named_gone.empty() &&
      !missing.empty()) {
    throw InputError(msg::review_gone_incomplete(shown(missing)), record.line_number);
  }
}

bool is_whole_game(const Record& record) {
  const Position& start = record.start.layout().position();
  const GameRules& rules = record.rules();
  const bool whole_pack = (start.cards() | record.named_gone) == rules.cards();
  const bool solver_knows_rules = record.start.layout().rules_in_force() == rules;
  return !record.start.shows_every_card() || !solver_knows_rules ||
         (record.hides_cards() && (whole_pack || start.stock.size() > kLongestOpenStock));
}

Reviewer::Reviewer(Record record, const ReviewPlan& plan)
    : record_(std::move(record)), plan_(plan), decisions_(decisions_of(record_)) {
  for (const Role player : {Role::kAttacker, Role::kDefender}) {
    const auto his = [player](const Decision& decision) { return decision.player == player; };
    const auto count = static_cast<std::uint64_t>(std::count_if(decisions_.begin(), decisions_.end(), his));
    purses_.at(static_cast<std::size_t>(player)) = {count, kEstimateNodes, kProofNodes};
  }
  const auto is_move = [](const Entry& entry) { return entry.is_move(); };
  open_.winners.assign(1 + std::count_if(record_.entries.begin(), record_.entries.end(), is_move),
                       Winner::kUnknown);
}

void Reviewer::advance(Budget& budget) {
  if (steps_done_ == decisions_.size()) {
    solve_open(budget);
    ++steps_done_;
    return;
  }
  judge(decisions_[decisions_.size() - 1 - steps_done_], budget);
  if (!budget.exhausted()) ++steps_done_;
}

void Reviewer::judge(Decision& decision, Budget& budget) {
  Purse& purse = purses_.at(static_cast<std::size_t>(decision.player));
  // Late choices take the most thought, so each may have twice an even share.
  const std::uint64_t share = 2 * purse.estimates / (purse.decisions + 1);
  // Earlier positions are harder, so one that is out of reach may take most of what is left.
  const std::uint64_t extra = solvable_position(decision.view) ? purse.proofs * 2 / 3 : 0;
  const std::uint64_t before = budget.spent();
  const Hint found = with_allowance(budget, share + extra, [&](Budget& part) {
    return hint(decision.view, plan_.level, plan_.seed, part);
  });
  if (budget.exhausted()) return;
  const std::uint64_t spent = std::min(budget.spent() - before, share + extra);
  purse = {purse.decisions - 1, purse.estimates - std::min(spent, share),
           purse.proofs - (spent - std::min(spent, share))};

  const ScoredMove& played =
      *std::find_if(found.moves.begin(), found.moves.end(),
                    [&](const ScoredMove& each) { return each.move == decision.move; });
  const ScoredMove& best = played.score < found.best().score ? found.best() : played;
  decision.best = best.move;
  decision.score = played.score;
  decision.best_score = best.score;
  decision.error = std::max(played.error, best.error);
  decision.solved = found.exact;
  decision.exact = found.exact && played.exact;
}

void Reviewer::solve_open(Budget& budget) {
  const OpenPart part = open_part(record_);
  if (!part.start) return;
  const SeatedPosition start = *part.start;
  Solver solver = solver_within(budget);
  const auto proved = [&](const Mistake& mistake) {
    return std::find_if(decisions_.begin(), decisions_.end(), [&](const Decision& decision) {
      return decision.exact && decision.whole_move() && decision.number == part.moves_before + mistake.number;
    });
  };
  Review found;
  const auto give_reasons = [&](Budget& left) {
    std::vector<std::size_t> numbers;
    for (const Mistake& mistake : found.mistakes) {
      if (plan_.why || proved(mistake) != decisions_.end()) numbers.push_back(mistake.number);
    }
    // These positions are solved, so even without a bound their lines are not far to seek.
    with_allowance(left, plan_.why ? Budget::kUnlimited : kLineNodes,
                   [&](Budget& some) { return explain(solver, start, part.moves, numbers, found, some); });
  };
  if (plan_.open_ended) {
    review_in_turns(solver, start, part.moves, found, kOpenNodes, budget, give_reasons);
  } else {
    with_allowance(budget, kOpenNodes,
                   [&](Budget& some) { review_further(solver, start, part.moves, found, some); });
    give_reasons(budget);
  }
  for (Mistake& mistake : found.mistakes) {
    // Of equal moves, the better one to name is that whose line is told.
    const auto decision = proved(mistake);
    if (decision != decisions_.end() && !mistake.line.empty()) {
      decision->best = mistake.line.front();
    }
    mistake.number += part.moves_before;
  }
  open_.mistakes = std::move(found.mistakes);
  std::copy(found.winners.begin(), found.winners.end(),
            open_.winners.begin() + static_cast<std::ptrdiff_t>(part.moves_before));
}

GameReview Reviewer::review() const {
  const auto judged = static_cast<std::ptrdiff_t>(std::min(steps_done_, decisions_.size()));
  GameReview review{open_, {decisions_.end() - judged, decisions_.end()}, {}, finished()};
  review.open.complete = review.complete;
  review.chances = chances_over(record_, review.decisions, open_.winners);
  return review;
}

}  // namespace faceup::core::durak
