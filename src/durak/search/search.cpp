#include "durak/search/search.hpp"

#include <algorithm>

#include "durak/search/estimate.hpp"
#include "durak/search/quick_prover.hpp"
#include "durak/search/static_rules.hpp"
#include "durak/search/successors.hpp"

namespace faceup::core::durak::search {
namespace {

// The best move is followed until it looks this much worse than the second best. But where the others look
// harder to win than the node does to lose, every move is likely to be searched, so none is broken off.
constexpr float kPatience = 2;
// At a small node that looks this surely lost, the moves share its numbers and are not estimated.
constexpr float kSurelyLost = 50;
// With a full table two moves can push out each other's work for ever. So after this many turns in one
// node its moves get ever wider limits, which in the end is depth-first search, and must finish.
constexpr int kTurnsBeforeWidening = 200;
constexpr float kWidening = 1.1F;
// A node with one parent is not worth an entry if so few nodes solve it again.
constexpr std::uint64_t kCheapWork = 4;
// The quick prover is tried for a side that looks this much better, if its number is below its bound. The
// defender's is higher, since each attack that he refutes helps, while the attacker's try is all or nothing.
constexpr float kQuickOdds = 2;
constexpr float kQuickAttackerBound = 30, kQuickDefenderBound = 200;
constexpr float kNodesAStep = 0.1F;
// Threads mark only the nodes whose proof may be this large.
constexpr float kWorthSharing = 100;
// They part only at a node that looks this surely lost. Elsewhere a second move is mostly wasted work.
constexpr float kWorthParting = 20;

// Whether the node is, but for transfers, reached by a single move, and so is new if its parent is.
bool has_one_parent(const Node& node) {
  return node.phase == Phase::kDefend || (node.phase == Phase::kThrow && count(node.table) == 2);
}

// How far `child` is searched, in a node with `numbers` and `limit` whose second best move has `second`.
Numbers limit_for(Numbers child, Numbers numbers, float second, Numbers limit) {
  float win = second > numbers.loss ? limit.win : std::min(limit.win, second * kPatience);
  // Mostly the best move is another thread's, at a node that looks lost. So this one is finished too.
  if (child.win > numbers.win) win = std::max(limit.win, child.win * kPatience);
  return {win, limit.loss - numbers.loss + child.loss};
}

}  // namespace

Choice Search::choose(std::span<const Option> options, const Setting& setting, const StockNames& names,
                      const Checkpoint& checkpoint, BusyNodes* busy) {
  setting_ = setting;
  stock_names_ = names;
  busy_ = busy;
  entered_.clear();
  checkpoint_ = &checkpoint;
  while (assumptions_.size() > 0) assumptions_.pop();  // left by an exception
  top_ = 0;
  Frame frame;
  for (const Option& option : options) {
    if (add_child(option.node, option.same_mover, frame)) break;
  }
  ++nodes_;
  recall_children(frame, true);
  for (std::size_t i = frame.begin; i < top_; ++i) {
    Child& child = stack_[i];
    if (!child.seen) child.numbers = first_numbers(child.node, setting_).seen_by(child.same_mover);
  }
  check_in();
  Choice choice{pursue(frame, {kNever, kNever})};
  while (choice.numbers.won() && options[choice.index].node != winning_child_) ++choice.index;
  check_in();
  return choice;
}

void Search::check_in() {
  const std::uint64_t slice = (*checkpoint_)(nodes_ - reported_nodes_, stores_);
  reported_nodes_ = nodes_;
  stores_ = 0;
  next_check_ = nodes_ + slice;
  const auto solved_by_another = [this](std::size_t index) {
    const std::optional<Numbers> known = table_.find(stack_[index].key, stack_[index].hash);
    return known && known->solved();
  };
  stopped_ = slice == 0 || std::any_of(entered_.begin(), entered_.end(), solved_by_another);
}

// Searches the child at `index` until it is solved or one of its numbers reaches the limit.
void Search::explore(std::size_t index, Numbers limit, Frame& parent) {
  const Child self = stack_[index];
  const std::uint64_t start = nodes_;
  const Assumptions::Index mark = assumptions_.size();
  if (setting_.rules.transfers && self.keyed) assumptions_.push(self.key, self.node.prover_moves());

  const bool marked =
      busy_ != nullptr && self.keyed && std::min(self.numbers.win, self.numbers.loss) > kWorthSharing;
  if (marked) {
    entered_.push_back(index);
    busy_->enter(self.hash);
  }

  table_.prefetch_for_store(self.hash);
  Frame frame{top_};
  expand(self, frame);
  if (++nodes_ >= next_check_) check_in();
  const Numbers numbers = pursue(frame, limit.seen_by(self.same_mover));
  if (marked) {
    entered_.pop_back();
    busy_->leave(self.hash);
  }
  top_ = frame.begin;

  Child& child = stack_[index];
  child.numbers = numbers.seen_by(self.same_mover);
  child.seen = true;
  if (setting_.rules.transfers) {
    const bool prover_fails = numbers.seen_by(self.node.prover_moves()).lost();
    if (!settle_assumptions(mark, prover_fails, frame)) {
      parent.leans_on = std::min(parent.leans_on, frame.leans_on);
      return;
    }
  }
  const std::uint64_t work = nodes_ - start;
  if (self.keyed && (!has_one_parent(self.node) || !numbers.solved() || work > kCheapWork)) {
    table_.store(self.key, self.hash, numbers, work);
    stores_ += NodeTable::room_for(self.key);
  }
}

// Puts the node's unsolved children on the stack, each with numbers.
inline void Search::expand(const Child& self, Frame& frame) {
  const Cards refuted = prove_quickly(self, frame);
  if (frame.won_size != 0) return;
  const auto add = [&](const Node& node, bool same_mover) { return add_child(node, same_mover, frame); };
  if (any_successor(self.node, setting_, add, refuted)) return;
  const Numbers own = self.numbers.seen_by(self.same_mover);
  const bool with_care = deserves_care(self.node, own);
  recall_children(frame, self.seen || (busy_ != nullptr && with_care));
  const std::size_t children = top_ - frame.begin;
  const bool in_doubt = with_care || own.win < own.loss * kSurelyLost;
  if (self.seen || (children > 1 && in_doubt)) return estimate_children(frame, with_care);
  for (std::size_t i = frame.begin; i < top_; ++i) {
    if (!stack_[i].seen) stack_[i].numbers = {own.win, own.loss / static_cast<float>(children)};
  }
}

// Finds the node won, or returns the attacks that need no search.
inline Cards Search::prove_quickly(const Child& self, Frame& frame) {
  if (self.node.phase != Phase::kLead && self.node.phase != Phase::kThrow) return 0;
  const Numbers own = self.numbers.seen_by(self.same_mover);
  if (own.loss < kQuickDefenderBound && own.loss * kQuickOdds < own.win) {
    const QuickResult result = refute_attacks(self.node, setting_);
    frame.lost_size += static_cast<float>(result.steps) * kNodesAStep;
    return result.refuted;
  }
  if (own.win < kQuickAttackerBound && own.win * kQuickOdds < own.loss && !self.seen) {
    const QuickResult result = prove_attack(self.node, setting_);
    if (result.won) frame.won_size = 1 + static_cast<float>(result.steps) * kNodesAStep;
  }
  return 0;
}

// Returns whether the result of the node at `mark` holds on every path.
bool Search::settle_assumptions(Assumptions::Index mark, bool prover_fails, const Frame& frame) {
  const bool provisional = prover_fails && frame.leans_on < mark;
  if (provisional && !assumptions_.full()) return false;
  for (; assumptions_.size() > mark; assumptions_.pop()) {
    if (!prover_fails || provisional || assumptions_.size() == mark + 1) continue;
    const Assumptions::Entry& entry = assumptions_.top();
    table_.store(entry.key, entry.key.hash(), Numbers::proved(!entry.prover_moves, 1),
                 assumptions_.size() - mark);
    stores_ += NodeTable::room_for(entry.key);
  }
  return !provisional;
}

// Returns whether the move wins at once.
inline bool Search::add_child(const Node& node, bool same_mover, Frame& frame) {
  if (const Verdict verdict = judge(node, setting_); verdict != Verdict::kOpen) {
    if ((verdict == Verdict::kWin) != same_mover) return false;
    frame.won_size = 1;
    winning_child_ = node;
    return true;
  }
  if (top_ == stack_.size()) stack_.resize(2 * top_ + 64);
  Child& child = stack_[top_++];
  child.node = node;
  child.key = make_key(node, setting_, stock_names_[node.stock]);
  child.hash = static_cast<std::uint32_t>(child.key.hash());
  child.same_mover = same_mover;
  child.keyed = has_key(node);
  child.seen = false;
  table_.prefetch(child.hash);
  return false;
}

inline bool Search::may_be_known(const Node& node) const {
  return !has_one_parent(node) || setting_.rules.transfers;
}

void Search::recall_children(Frame& frame, bool revisited) {
  for (std::size_t i = top_; i-- > frame.begin && frame.won_size == 0;) {
    Child& child = stack_[i];
    if ((revisited || may_be_known(child.node)) && recall(child, frame) && child.numbers.solved())
      retire(i, frame);
  }
}

void Search::estimate_children(const Frame& frame, bool with_care) {
  for (std::size_t i = frame.begin; i < top_ && frame.won_size == 0; ++i) {
    Child& child = stack_[i];
    if (!child.seen)
      child.numbers = estimate(child.node, setting_, with_care, *large_).seen_by(child.same_mover);
  }
}

// Takes the child's numbers from the table or the assumptions, if they are there.
inline bool Search::recall(Child& child, Frame& frame) {
  if (!child.keyed) return false;
  std::optional<Numbers> known = table_.find(child.key, child.hash);
  if (setting_.rules.transfers && !(known && known->solved())) {
    if (const auto assumed = assumptions_.find(child.key, child.hash); assumed != Assumptions::kNone) {
      known = Numbers::proved(!child.node.prover_moves(), 1);
      frame.leans_on = std::min(frame.leans_on, assumed);
    }
  }
  if (!known || (child.seen && !known->solved())) return false;
  child.numbers = known->seen_by(child.same_mover);
  child.seen = true;
  return true;
}

// Takes a solved child off the stack.
inline void Search::retire(std::size_t index, Frame& frame) {
  const Child& child = stack_[index];
  if (child.numbers.won()) {
    frame.won_size = std::min(child.numbers.win + 1, kHuge);
    winning_child_ = child.node;
  } else {
    frame.lost_size = std::min(frame.lost_size + child.numbers.loss, kHuge);
  }
  stack_[index] = stack_[--top_];
}

// Works on the most promising move until the node is solved or one of its numbers reaches the limit.
Numbers Search::pursue(Frame& frame, Numbers limit) {
  float widening = 1;
  for (int turn = 0;; ++turn) {
    if (frame.won_size != 0) return Numbers::proved(true, frame.won_size);
    if (top_ == frame.begin) return Numbers::proved(false, frame.lost_size);

    std::size_t best = frame.begin;
    Numbers numbers{kNever, 0};
    float second = kNever;
    for (std::size_t i = frame.begin; i < top_; ++i) {
      const Numbers child = stack_[i].numbers;
      best = child.win < numbers.win ? i : best;
      second = std::min(second, std::max(child.win, numbers.win));
      numbers.win = std::min(numbers.win, child.win);
      numbers.loss += child.loss;
    }
    numbers.loss = std::min(numbers.loss, kHuge);
    if (numbers.win >= limit.win || numbers.loss >= limit.loss || stopped_) return numbers;

    if (busy_ != nullptr && busy_->visitors(stack_[best].hash) > 0) best = least_busy(frame, numbers);
    // Since the child was rated, another path may have solved it.
    if (turn > 0 && (busy_ != nullptr || may_be_known(stack_[best].node))) recall(stack_[best], frame);
    if (turn > kTurnsBeforeWidening) widening *= kWidening;
    if (const Numbers child = stack_[best].numbers; !child.solved()) {
      const Numbers bound = limit_for(child, numbers, second, limit);
      explore(best, {bound.win * widening, bound.loss * widening}, frame);
    }
    if (stack_[best].numbers.solved()) retire(best, frame);
  }
}

// The move for a thread that finds another at work on the best one. The likelier the node is lost, the
// likelier every move must be searched in the end, and the less is wasted on a worse one.
std::size_t Search::least_busy(const Frame& frame, Numbers numbers) const {
  const float odds = numbers.win / numbers.loss, penalty = odds < kWorthParting ? 0 : odds;
  const auto cost = [&](const Child& child) {
    return child.numbers.win * (1 + penalty * static_cast<float>(busy_->visitors(child.hash)));
  };
  std::size_t best = frame.begin;
  for (std::size_t i = frame.begin + 1; i < top_; ++i) best = cost(stack_[i]) < cost(stack_[best]) ? i : best;
  return best;
}

}  // namespace faceup::core::durak::search
