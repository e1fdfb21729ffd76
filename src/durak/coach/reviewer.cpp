#include "durak/coach/reviewer.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include "durak/coach/chances.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/thinking.hpp"
#include "durak/search/allowance.hpp"
#include "durak/search/share_out.hpp"
#include "messages/reviews.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kLongestOpenStock = 10;

// The work of a game, in the nodes of a Budget. Few games need all of it.
constexpr std::uint64_t kEstimateNodes = 700'000, kProofNodes = 300'000;  // for each player
constexpr std::uint64_t kOpenNodes = 250'000;
// Reasons that nobody asked for must not hold the answer up.
constexpr std::uint64_t kGameLineNodes = 150'000, kProblemLineNodes = 1'000'000;
constexpr std::size_t kWorstMistakes = 3;

// Cards thrown at once are so many choices, and so are the passes that end a round.
std::vector<Turn> single_turns(const Entry& entry, const GameState& state) {
  if (entry.steps.empty() || entry.steps.front().verb != Verb::kThrow) return entry.turns(state);
  std::vector<Turn> turns;
  for (const Card card : entry.steps.front().cards) turns.push_back({entry.seat, {Verb::kThrow, {card}}});
  return turns;
}

// Not yet judged. A card thrown while the defender is to move is no choice among legal moves, and is left
// out. A thrower who does not wait for the others is judged as if they had passed.
std::vector<Decision> decisions_of(const Record& record) {
  std::vector<Decision> decisions;
  Replay replay = record.start;
  std::size_t number = 0;
  for (const Entry& entry : record.entries) {
    number += entry.is_move() ? 1 : 0;
    Replay within = replay;
    const std::vector<Turn> turns = single_turns(entry, replay.state());
    for (const Turn& turn : turns) {
      GameState state = within.state();
      const auto& [player, move] = turn;
      if (state.asks_throwers() && player != state.mover) state.ask(player);
      if (player == state.mover && within.shows_hand_of(player) && state.legal_moves().size() > 1) {
        decisions.push_back(
            {number, player, &turn == &turns.front(), &turn == &turns.back(), state.view(player), move});
      }
      within.play(turn, {});
    }
    replay.apply(entry);
  }
  return decisions;
}

// At a table, the person's if his hand is shown, and otherwise the first that is.
Seat charted_seat(const Record& record) {
  if (!record.start.state().at_table()) return 0;
  Seat seat = person_of(record).value_or(0);
  while (!record.start.shows_hand_of(seat)) seat = record.start.state().after(seat);
  return seat;
}

}  // namespace

void check_kind_is_plain(const Record& record) {
  const CardSet named = record.start.state().cards() | record.named_gone;
  const CardSet missing = record.rules().cards() - named;
  if (!record.start.state().at_table() && record.start.shows_every_card() && record.hides_cards() &&
      !record.named_gone.empty() && !missing.empty()) {
    throw InputError(msg::review_gone_incomplete(shown(missing)), record.line_number);
  }
}

bool is_whole_game(const Record& record) {
  const GameState& start = record.start.state();
  const bool whole_pack = (start.cards() | record.named_gone) == start.rules.cards();
  return start.at_table() || !record.start.shows_every_card() || !start.duel() ||
         (record.hides_cards() && (whole_pack || start.stock.size() > kLongestOpenStock));
}

Reviewer::Reviewer(Record record, const ReviewPlan& plan)
    : record_(std::move(record)), plan_(plan), whole_game_(is_whole_game(record_)), open_(record_) {
  if (whole_game_ || record_.hides_cards()) decisions_ = decisions_of(record_);
  if (whole_game_ && !plan.open_ended) parts_.emplace_back();
  // A player's proofs share one purse, so they are one part.
  BySeat<std::optional<std::size_t>> proofs{};
  BySeat<std::uint64_t> counts{};
  for (std::size_t index = decisions_.size(); index-- > 0;) {
    const Decision& decision = decisions_[index];
    std::optional<std::size_t> alone;
    std::optional<std::size_t>& part = known_duel(decision.view) ? proofs.at(decision.player) : alone;
    if (!part) {
      part = parts_.size();
      parts_.emplace_back();
    }
    parts_[*part].push_back(index);
    // Early choices take little thought, so each may have twice an even share.
    shares_.at(decision.player) = 2 * kEstimateNodes / (++counts.at(decision.player) + 1);
  }
}

Solver& Reviewer::own_solver(const Budget& budget) {
  return solver_ ? *solver_ : solver_.emplace(solver_bytes(budget));
}

void Reviewer::do_part(std::size_t part, Budget& budget) {
  if (parts_.at(part).empty() && !solver_) {
    with_allowance(budget, kOpenNodes, [&](Budget& some) { open_.search(own_solver(budget), some); });
  }
  std::uint64_t purse = kProofNodes;
  for (const std::size_t index : parts_[part]) {
    Decision& decision = decisions_[index];
    const std::uint64_t share = shares_.at(decision.player);
    // Earlier positions are harder, so one that is out of reach may take most of what is left.
    const std::uint64_t extra = known_duel(decision.view) ? purse * 2 / 3 : 0;
    if (!decision.nodes) judge(decision, share + extra, budget);
    if (!decision.nodes) return;
    purse -= std::clamp(*decision.nodes, share, share + extra) - share;
  }
}

void Reviewer::do_parts(Budget& budget, const ReviewHelp& help) {
  const std::uint64_t allowed = budget.left();
  std::vector<std::atomic<std::uint64_t>> spent(parts());
  const auto run = [&](std::size_t part, Budget& own) {
    const auto first = spent.begin();
    if (std::accumulate(first, first + static_cast<std::ptrdiff_t>(part), std::uint64_t{0}) >= allowed)
      return;
    with_allowance(own, allowed, [&](Budget& some) { do_part(part, some); });
    spent[part] = own.spent();
  };
  const auto progress = [&](std::size_t done) { help.progress(done, parts()); };
  share_out({parts(), budget.memory_bytes() / kThinkingBytes, run, progress}, budget);

  // Threads may get past a limit. What one alone would not have reached is left out.
  std::uint64_t total = 0;
  for (const std::vector<std::size_t>& part : parts_) {
    for (const std::size_t index : part) {
      std::optional<std::uint64_t>& nodes = decisions_[index].nodes;
      total = nodes && total < allowed ? total + *nodes : allowed;
      if (total >= allowed) nodes.reset();
    }
  }
}

void Reviewer::judge(Decision& decision, std::uint64_t nodes, Budget& budget) const {
  const std::uint64_t before = budget.spent();
  const Hint found = with_allowance(
      budget, nodes, [&](Budget& part) { return hint(decision.view, plan_.level, plan_.seed, part); });
  if (budget.exhausted()) return;
  decision.nodes = budget.spent() - before;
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

GameReview Reviewer::finish(Budget& budget, const ReviewHelp& help) {
  // What matters most comes first: a game's decisions, and a problem's proofs.
  if (!whole_game_) {
    with_allowance(budget, record_.hides_cards() ? kOpenStockNodes : Budget::kUnlimited,
                   [&](Budget& part) { search_in_turns(help.solver(), part); });
  }
  if (parts() > 0) {
    help.drop_solver();
    do_parts(budget, help);
  }
  if (budget.exhausted()) return review();
  if (plan_.open_ended && !open_.found().complete) {
    search_in_turns(whole_game_ ? own_solver(budget) : help.solver(), budget);
  } else if (whole_game_) {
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
    const auto is_it = [&](const Decision& decision) { return decision.nodes && decision.proves(mistake); };
    const bool matters = whole_game_ ? std::any_of(decisions_.begin(), decisions_.end(), is_it)
                                     : numbers.size() < kWorstMistakes;
    if (matters || plan_.why) numbers.push_back(mistake.number);
  }
  return numbers;
}

GameReview Reviewer::review() const {
  GameReview review{open_.found(), decisions_};
  std::erase_if(review.decisions, [](const Decision& decision) { return !decision.nodes; });
  review.complete =
      review.decisions.size() == decisions_.size() && (whole_game_ || (review.open.complete && lines_whole_));
  for (Decision& decision : review.decisions) {
    // Of equal moves, the better one to name is that whose line is told.
    const Mistake* const mistake = review.mistake_at(decision);
    if (mistake != nullptr && !mistake->line.empty()) decision.best = mistake->line.front();
  }
  if (!whole_game_ && !record_.hides_cards()) return review;
  const GameState& start = record_.start.state();
  review.charted = charted_seat(record_);
  review.players = start.players_left();
  for (Seat seat = 0; seat < start.seats(); ++seat) {
    if (seat != review.charted && !record_.start.shows_hand_of(seat)) continue;
    std::vector<Chance> chances = chances_over(record_, review.decisions, review.open.results, seat);
    review.last.at(seat) = chances.back().score;
    if (seat == review.charted) review.chances = std::move(chances);
  }
  return review;
}

}  // namespace faceup::core::durak
