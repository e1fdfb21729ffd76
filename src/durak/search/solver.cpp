#include "durak/search/solver.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>
#include <vector>

#include "durak/rules/position_in_line.hpp"
#include "durak/search/allowance.hpp"
#include "durak/search/estimate.hpp"
#include "durak/search/team.hpp"

namespace faceup::core::durak {
namespace {

using search::Node;
using search::Numbers;
using search::Option;

// The nodes after each move, in which `prover` (a role of `position`) has to win.
std::vector<Option> options_after(const std::vector<Move>& moves, const Position& position,
                                  const Rules& rules, Role prover) {
  std::vector<Option> options;
  options.reserve(moves.size());
  for (const Move& move : moves) {
    const PositionInLine next = PositionInLine(position, rules).after(move);
    options.push_back({search::make_node(next.position(), rules, next.renamed(prover)),
                       next.mover() == position.to_move()});
  }
  return options;
}

// Above 1 where the player to move is more likely to win than to lose.
float prospects(const Node& node, const search::Setting& setting) {
  const Numbers numbers = search::first_numbers(node, setting);
  return numbers.loss / numbers.win;
}

struct Finding {
  Role prover;
  Numbers numbers;  // for him
};

// Asks whether the likelier winner wins, which usually saves the second question. Where that guess is wrong
// the question is wasted, so it is searched in growing slices, and given up for the other once it looks like
// failing.
Finding first_question(search::Team& team, const Position& position, const search::Setting& setting,
                       Budget& budget) {
  constexpr std::uint64_t kFirstSlice = 256;
  constexpr float kOddsToTurn = 2;
  Role prover = position.to_move();
  if (prospects(search::make_node(position, setting.rules, prover), setting) < 1) prover = other(prover);
  for (std::uint64_t nodes = kFirstSlice;; nodes = std::min(nodes, Budget::kUnlimited / 2) * 2) {
    const Option root{search::make_node(position, setting.rules, prover), position.to_move() == prover};
    const Numbers numbers = with_allowance(budget, nodes, [&](Budget& part) {
      return team.choose({&root, 1}, setting, part).numbers;
    });
    if (numbers.solved() || budget.exhausted()) return {prover, numbers};
    if (numbers.win > numbers.loss * kOddsToTurn) prover = other(prover);
  }
}

}  // namespace

Solver::Solver(std::size_t memory_bytes, Crew crew)
    : team_(std::make_unique<search::Team>(memory_bytes, std::move(crew))) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::enlarge(std::size_t memory_bytes, Crew crew) { team_->offer(memory_bytes, std::move(crew)); }

Winner Solver::solve(const Position& position, const Rules& rules, Budget& budget) {
  const search::Setting setting = search::make_setting(position, rules);
  Role last = position.to_move();
  if (setting.has_draws()) {
    const auto [first, numbers] = first_question(*team_, position, setting, budget);
    if (!numbers.solved()) return Winner::kUnknown;
    if (numbers.won()) return as_winner(first);
    last = other(first);
  }
  const std::optional<bool> last_wins = wins(position, rules, last, budget);
  if (!last_wins) return Winner::kUnknown;
  if (*last_wins) return as_winner(last);
  return setting.has_draws() ? Winner::kDraw : as_winner(other(last));
}

std::optional<bool> Solver::wins(const Position& position, const Rules& rules, Role role, Budget& budget) {
  const Option root{search::make_node(position, rules, role), position.to_move() == role};
  const Numbers numbers = team_->choose({&root, 1}, search::make_setting(position, rules), budget).numbers;
  return numbers.solved() ? std::optional(numbers.won()) : std::nullopt;
}

std::optional<Move> Solver::saving_move(const Position& position, const Rules& rules, Budget& budget) {
  const std::vector<Move> moves = legal_moves(position, rules);
  const std::vector<Option> options = options_after(moves, position, rules, other(position.to_move()));
  const search::Choice choice = team_->choose(options, search::make_setting(position, rules), budget);
  if (choice.numbers.lost()) throw std::logic_error("a saving move was sought in a lost position");
  return choice.numbers.won() ? std::optional(moves[choice.index]) : std::nullopt;
}

// Without transfers every move makes progress. With them, a position can repeat only if no card is
// discarded and the winner transfers. So the move keeps a win with the fewest transfers of the winner's
// before the next discard: that number never rises, and each such transfer lowers it.
std::optional<Move> Solver::winning_move(const Position& position, const Rules& rules, Budget& budget) {
  const search::Setting setting = search::make_setting(position, rules);
  for (int allowed = 0; allowed < Node::kAnyTransfers; ++allowed) {
    std::vector<Move> moves = legal_moves(position, rules);
    if (allowed == 0) std::erase_if(moves, [](const Move& move) { return move.verb == Verb::kTransfer; });
    std::vector<Option> options = options_after(moves, position, rules, position.to_move());
    for (std::size_t i = 0; rules.transfers && i < moves.size(); ++i) {
      if (moves[i].verb == Verb::kDone && !position.taking) continue;
      const int left = moves[i].verb == Verb::kTransfer ? allowed - 1 : allowed;
      options[i].node.transfers_left = static_cast<std::uint8_t>(left);
    }
    const search::Choice choice = team_->choose(options, setting, budget);
    if (choice.numbers.won()) return moves[choice.index];
    if (!choice.numbers.lost()) return std::nullopt;
    if (!rules.transfers) break;
  }
  throw std::logic_error("a winning move was sought where none was found");
}

Move Solver::likely_move(const Position& position, const Rules& rules) {
  const search::Setting setting = search::make_setting(position, rules);
  const std::vector<Move> moves = legal_moves(position, rules);
  std::vector<float> scores;
  scores.reserve(moves.size());
  for (const Option& option : options_after(moves, position, rules, position.to_move())) {
    const float score = prospects(option.node, setting);
    scores.push_back(option.same_mover ? score : 1 / std::max(score, 1 / search::kHuge));
  }
  return moves.at(std::max_element(scores.begin(), scores.end()) - scores.begin());
}

float Solver::likely_effort(const Position& position, const Rules& rules, Role role, bool draw_suffices) {
  const Node node = search::make_node(position, rules, draw_suffices ? other(role) : role);
  const Numbers numbers = search::first_numbers(node, search::make_setting(position, rules));
  return std::log2(numbers.seen_by(position.to_move() == role).win);
}

}  // namespace faceup::core::durak
