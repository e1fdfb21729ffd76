#include "durak/search/fitting/walker.hpp"

#include <algorithm>
#include <span>

#include "durak/search/estimate.hpp"
#include "durak/search/fitting/curves.hpp"
#include "durak/search/quick_prover.hpp"
#include "durak/search/static_rules.hpp"
#include "durak/search/successors.hpp"

namespace faceup::core::durak::search::fitting {
namespace {

constexpr float kTrustInWalk = 0.7F;        // the lambda of temporal differences
constexpr std::uint64_t kStrayPercent = 7;  // of the moves
// Both are above the search's own bounds, since it also meets nodes that it takes for smaller than they are.
constexpr float kSmallProof = 2000, kQuickWork = 7;
// Beside a bare node, the time of one of the quick prover's steps, and of one move's key and estimate.
constexpr float kStepTime = 0.15F, kMoveTime = 0.4F;

// A node, as the player who moves to it sees it.
struct Branch {
  Node node;
  bool same_mover = true;
  Numbers numbers;
  Outlook outlook;
};

// A node of a walk. Unless it is proved, its moves are a stretch of the walk's branches.
struct Step {
  Branch self;
  float time = 1;
  bool won = false;
  std::size_t first = 0, end = 0, walked = 0;
};

class Walker {
 public:
  Walker(const Setting& setting, const model::Weights<model::Large>& weights, Random& random)
      : setting_(setting), weights_(weights), random_(random) {}

  void walk(const Node& root, std::vector<Sample>& samples) {
    for (Branch next = rate(root, true); steps_.size() < kLongestWalk;
         next = branches_[steps_.back().walked]) {
      steps_.push_back({next});
      Step& step = steps_.back();
      expand(step);
      if (step.won || step.first == step.end) break;
      step.walked = step.first + choose(moves_of(step));
    }
    for (std::size_t i = steps_.size(); i-- > 0;) {
      const Step& step = steps_[i];
      const Outlook target = add_up(step);
      if (i > 0) lean(branches_[steps_[i - 1].walked].outlook, target.seen_by(step.self.same_mover));
      samples.emplace_back(step.self.node, setting_, target, i > 0 && is_small(steps_[i - 1].self));
    }
  }

 private:
  static bool is_small(const Branch& branch) {
    return branch.node.stock == 0 && std::min(branch.numbers.win, branch.numbers.loss) < kSmallProof;
  }

  static void lean(Outlook& outlook, Outlook target) {
    outlook.chance += kTrustInWalk * (target.chance - outlook.chance);
    outlook.win_work += kTrustInWalk * (target.win_work - outlook.win_work);
    outlook.loss_work += kTrustInWalk * (target.loss_work - outlook.loss_work);
  }

  std::span<Branch> moves_of(const Step& step) {
    return std::span(branches_).subspan(step.first, step.end - step.first);
  }

  [[nodiscard]] Branch rate(const Node& node, bool same_mover) const {
    const model::Prediction said = model::predict(weights_, node, setting_);
    const Outlook outlook{chance_of(said.odds), std::clamp(said.win_work, 0.0F, 60.0F),
                          std::clamp(said.loss_work, 0.0F, 60.0F)};
    return {node, same_mover, numbers_of(said).seen_by(same_mover), outlook.seen_by(same_mover)};
  }

  // Finds the node won, or returns the attacks that are refuted.
  Cards prove_quickly(Step& step) {
    const Node& node = step.self.node;
    if (node.phase != Phase::kLead && node.phase != Phase::kThrow) return 0;
    const Outlook own = step.self.outlook.seen_by(step.self.same_mover);
    const bool likely_won = own.chance > 0.5F;
    if ((likely_won ? own.win_work : own.loss_work) > kQuickWork) return 0;
    const QuickResult result = (likely_won ? prove_attack : refute_attacks)(node, setting_);
    step.won = result.won;
    step.time += static_cast<float>(result.steps) * kStepTime;
    return result.refuted;
  }

  [[nodiscard]] Verdict judge(const Node& node) const {
    const auto repeats = [&node](const Step& step) { return step.self.node == node; };
    if (setting_.rules.transfers && std::any_of(steps_.begin(), steps_.end(), repeats))
      return node.prover_moves() ? Verdict::kLoss : Verdict::kWin;
    return search::judge(node, setting_);
  }

  void expand(Step& step) {
    step.first = step.end = branches_.size();
    const Cards refuted = prove_quickly(step);
    const auto add = [&](const Node& child, bool same_mover) {
      const Verdict verdict = judge(child);
      if (verdict == Verdict::kOpen) branches_.push_back({child, same_mover, {}, {}});
      return verdict != Verdict::kOpen && (verdict == Verdict::kWin) == same_mover;
    };
    step.won = step.won || any_successor(step.self.node, setting_, add, refuted);
    if (step.won) return;
    step.end = branches_.size();
    for (Branch& branch : moves_of(step)) {
      branch = rate(branch.node, branch.same_mover);
      step.time += kMoveTime;
    }
  }

  float uniform() { return static_cast<float>(random_.next() >> 40) * 0x1p-24F; }

  // The winner leans to short wins, and the loser to the moves that are hard to refute. But the search has
  // to estimate every move, so now and then any will do.
  std::size_t choose(std::span<const Branch> moves) {
    if (random_.below(100) < kStrayPercent) return random_.below(moves.size());
    const bool winning = uniform() < likeliest(moves).outlook.chance;
    std::size_t chosen = 0;
    double sum = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const double number = moves[i].numbers.win;
      const double weight = winning ? 1 / (number * number) : two_to_the(0.7F * moves[i].outlook.loss_work);
      sum += weight;
      if (uniform() * sum < weight) chosen = i;
    }
    return chosen;
  }

  static const Branch& likeliest(std::span<const Branch> moves) {
    return *std::max_element(moves.begin(), moves.end(), [](const Branch& a, const Branch& b) {
      return a.outlook.chance < b.outlook.chance;
    });
  }

  // A loss takes the refutations of all moves. A win takes the proof of the move that the search tries first,
  // and, as often as only the likeliest move wins, some work in vain and the proof of that.
  Outlook add_up(const Step& step) {
    const Outlook own = step.self.outlook.seen_by(step.self.same_mover);
    if (step.won) return {1, binary_log(step.time), own.loss_work};
    const std::span<const Branch> moves = moves_of(step);
    if (moves.empty()) return {0, own.win_work, binary_log(step.time)};
    float loss = 0;
    for (const Branch& move : moves) loss += two_to_the(move.outlook.loss_work);
    loss += step.time;
    const auto win_time = [](const Branch& move) { return two_to_the(move.outlook.win_work); };
    const Branch& safest = likeliest(moves);
    const Branch& first = *std::min_element(moves.begin(), moves.end(), [](const Branch& a, const Branch& b) {
      return a.numbers.win < b.numbers.win;
    });
    const float in_vain = 1 - (first.outlook.chance + 1e-6F) / (safest.outlook.chance + 1e-6F);
    const float win = std::min(win_time(first) + in_vain * win_time(safest), 2 * win_time(safest));
    return {safest.outlook.chance, binary_log(step.time + win), binary_log(loss)};
  }

  const Setting& setting_;
  const model::Weights<model::Large>& weights_;
  Random& random_;
  std::vector<Step> steps_;
  std::vector<Branch> branches_;
};

}  // namespace

void walk_proof(const Node& root, const Setting& setting, const model::Weights<model::Large>& weights,
                Random& random, std::vector<Sample>& samples) {
  if (judge(root, setting) == Verdict::kOpen) Walker(setting, weights, random).walk(root, samples);
}

}  // namespace faceup::core::durak::search::fitting
